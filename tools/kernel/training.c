// Self-play, and learning from it by temporal differences. tools/train_coach.py compiles this with the kernel
// and drives it. NETWORK is defined as the network to train.
#include <stdlib.h>

#include "game.h"
#include "planner.h"

enum {
    UNITS = (int)NETWORK == LIMITED ? LIMITED_UNITS : ROUND_UNITS,
    MOST_SAMPLES = 1 << 20,
    MOST_TURNS = 200,
    ENDGAME_BUDGET = 1500,
    TRAINING_TRIES = 20,  // places for each card that could turn up
    TRIED = 3,            // plans at each turn,
    TRIED_FROM = 10,      // out of the best so many
};

// With a single pass wins are too rare to learn from, so a loss is worth this share of the cards that went up.
static const float CONSOLATION = 0.25f;

// What the Python reads and writes.
uint64_t seed;
float exact_weights[FACTS][UNITS] __attribute__((aligned(64)));
uint8_t stored_weights[FACTS][UNITS];  // rounded, as in game/data; games are played with these
const int unit_count = UNITS, fact_count = FACTS;

typedef struct {
    const char *name;
    int values;
} Feature;

#define LIST_FEATURE(id, name, values) {name, values},
static const Feature features[] = {FEATURES(LIST_FEATURE){0}};

// The name is null beyond the last feature.
const char *feature_name(int index) { return features[index].name; }
int feature_values(int index) { return features[index].values; }

// A random shuffle, so that no numbered deal is ever trained on. Free passes begin with a look through it.
static Game deal(void) {
    State state = {
        .up = rules.options.layout == LAYOUT_TWOS ? BASES : card_in(random_below(&seed, SUITS)),
        .reserve_size = MOST_RESERVE - (MOST_COLUMNS - rules.width),
        .redeals = rules.limited ? rules.options.passes - 1 : 1,
    };
    uint8_t deck[DECK_SIZE] = {0};
    int size = 0;
    FOR_EACH_CARD(card, DECK ^ state.up) {
        int other = random_below(&seed, size + 1);
        deck[size++] = deck[other];
        deck[other] = slot_of(card);
    }

    Game game = {0};
    for (int place = 1; place <= state.reserve_size; place++) {
        game.reserve[place] = card_in(deck[--size]);
        if (rules.options.reserve == RESERVE_OPEN) game.view.reserve[place] = game.reserve[place];
    }
    FOR_EACH_COLUMN(index) {
        Cards card = card_in(deck[--size]);
        set_down(&state, card, card & BASES ? FOUNDATION : index);
    }
    game.view.unseen_stock = size;
    for (int place = 0; place < size; place++) game.stock[place] = deck[place];
    advance(&game, &state);
    look_through(&game);
    return game;
}

static Game game_after(Game game, const Plan *plan) {
    follow(&game, plan);
    return game;
}

// From here on the network is not asked, even if the reserve is open.
static bool in_endgame(const Game *game) { return !game->view.unseen_stock && game->view.state.reserve_size <= 2; }

// A plainer search than the player's, and the one that the shipped networks were trained with.
static bool can_win(const Game *game) {
    View view = reveal(game);
    Play plays[MOST_PLAYS];
    begin_search(&view.state);
    while (any_waiting() && states_used < ENDGAME_BUDGET) {
        const State *from = &pop()->state;
        if (!from->talon_size && !from->reserve_size) return true;
        int play_count = list_plays(&view, from, plays);
        for (const Play *play = plays; play < plays + play_count; play++) {
            const State *state = &play->state;
            if (admit(state)) push(&(Node){.state = *state}, 2 * state->talon_size + 8 * state->reserve_size - count(state->up));
        }
    }
    return false;
}

// Searches for plans, and says whether the game goes on. If not, the first plan is a win or the game is lost.
static bool search(const Game *game, int budget, Plans *plans) {
    find_plans(&game->view, budget, plans);
    return plans->count || (!plans->exhausted && plans->list[0].moves && plans->list[0].value != WON);
}

// A state's facts, and the share of wins that the network should have given it.
typedef struct {
    Facts facts;
    float target;
} Sample;

static Sample samples[MOST_SAMPLES];
static int sample_count;

static Sample *add_sample(const Game *game, const State *state, bool drawing, float target) {
    if (sample_count == MOST_SAMPLES) abort();
    Sample *sample = &samples[sample_count++];
    describe(&game->view, state, drawing, &sample->facts);
    sample->target = target;
    return sample;
}

static float reward(const Game *game, bool won) {
    if (won) return 1;
    return rules.options.passes == 1 ? CONSOLATION * count(game->view.state.up) / DECK_SIZE : 0;
}

// What one more search makes of a game.
static float search_value(const Game *game, int budget) {
    static Plans plans;
    if (in_endgame(game)) return reward(game, can_win(game));
    if (!search(game, budget, &plans)) return reward(game, plans.list[0].value == WON);
    return share_won(evaluate(&game->view, &plans.list[0].state, plans.list[0].drawing));
}

typedef struct {
    Sample *sample;  // its target is the average over the cards that could turn up
    float foreseen;  // for the one that will
} Trial;

static Trial try_plan(const Game *game, const Plan *plan, int budget) {
    Game next = game_after(*game, plan);
    float average, foreseen;
    if (game->view.unseen_stock) {  // too many cards could turn up, so the real ones stand for all
        average = foreseen = search_value(&next, budget);
        add_sample(&next, &next.view.state, false, foreseen);
    } else if (plan->state.reserve_size <= 2) {
        Game other = *game;
        if (plan->state.reserve_size == 2) {
            other.reserve[1] = game->reserve[2];
            other.reserve[2] = game->reserve[1];
        }
        follow(&other, plan);
        foreseen = search_value(&next, budget);
        average = (foreseen + search_value(&other, budget)) / 2;
    } else {
        Outlook outlook;  // a state is worth the same however many moves it took
        look_ahead(&game->view, &(Plan){.state = plan->state}, budget, TRAINING_TRIES, &outlook);
        average = outlook.average / CERTAIN;
        foreseen = outlook.by_slot[slot_of(game->reserve[plan->state.reserve_size])] / (float)CERTAIN;
    }
    return (Trial){add_sample(game, &plan->state, plan->drawing, average), foreseen};
}

// Straight after a search: tries its best plan and a few others, so that the network also learns what bad plans
// are worth, and one state that the search passed through. Returns the plan to follow.
static const Plan *choose_by_trial(const Game *game, const Plans *plans, int budget, Trial *chosen) {
    Plan midway;
    trace(node_at(random_below(&seed, node_count())), &midway);
    const Plan *candidates[TRIED] = {plans->list}, *pool[TRIED_FROM];
    int candidate_count = 1, pool_size = min(plans->count, TRIED_FROM) - 1;
    for (int index = 0; index < pool_size; index++) pool[index] = &plans->list[1 + index];
    while (candidate_count < TRIED && pool_size) {
        int index = random_below(&seed, pool_size);
        candidates[candidate_count++] = pool[index];
        pool[index] = pool[--pool_size];
    }

    const Plan *best = candidates[0];
    *chosen = try_plan(game, best, budget);
    for (int index = 1; index < candidate_count; index++) {
        Trial trial = try_plan(game, candidates[index], budget);
        // A trial against the real stock has peeked, so it must not choose.
        if (game->view.unseen_stock || trial.sample->target <= chosen->sample->target) continue;
        *chosen = trial;
        best = candidates[index];
    }
    if (midway.moves) {
        Game side = game_after(*game, &midway);
        add_sample(game, &midway.state, false, search_value(&side, budget / 2));
    }
    return best;
}

// The result is settled, but earlier searches look ahead to states like these.
static void sample_endgame(Game game, int budget, bool won) {
    static Plans plans;
    while (game.view.state.reserve_size && search(&game, budget, &plans)) {
        Game next = game_after(game, plans.list);
        add_sample(&game, &plans.list[0].state, false, reward(&next, won && can_win(&next)));
        game = next;
    }
}

// Plays a game and keeps its samples. A target is moved by the share `follows` of how much better the rest of the
// game went than was foreseen for the cards that turned up. So it answers to real wins, with little of their luck.
bool self_play(int budget, float follows) {
    static Plans plans;
    Sample *starts[MOST_TURNS];
    Trial trials[MOST_TURNS];
    int turns = 0;
    Game game = deal();
    while (!in_endgame(&game) && search(&game, 2 * budget, &plans)) {
        const Plan *plan = plans.list;
        if (plans.count) {
            starts[turns] = add_sample(&game, &game.view.state, false, 0);
            plan = choose_by_trial(&game, &plans, budget, &trials[turns++]);
        }
        follow(&game, plan);
    }
    bool won = in_endgame(&game) ? can_win(&game) : plans.list[0].value == WON;
    float target = reward(&game, won);
    add_sample(&game, &game.view.state, false, target);
    if (in_endgame(&game)) sample_endgame(game, budget, won);
    while (turns--) {
        trials[turns].sample->target += follows * (target - trials[turns].foreseen);
        starts[turns]->target = target = trials[turns].sample->target;
    }
    return won;
}

// Shrinks the weights to the share `keeping`, holds them within their limit, and rounds them for play.
void round_off(float keeping) {
    for (int fact = 0; fact < FACTS; fact++) {
        for (int unit = 0; unit < UNITS; unit++) {
            float weight = exact_weights[fact][unit] * keeping;
            weight = weight > MOST_WEIGHT ? MOST_WEIGHT : weight < -MOST_WEIGHT ? -MOST_WEIGHT : weight;
            exact_weights[fact][unit] = weight;
            stored_weights[fact][unit] = ZERO_WEIGHT + __builtin_lrintf(weight);
        }
    }
    set_weights(NETWORK, (const uint8_t *)stored_weights);
}

// Gives every weight a random value from -4 to 4.
void start_afresh(void) {
    for (int fact = 0; fact < FACTS; fact++) {
        for (int unit = 0; unit < UNITS; unit++) exact_weights[fact][unit] = (random_below(&seed, 2001) - 1000) / 250.0f;
    }
}

// One step down the slope of the cross-entropy.
static void learn_from(const Sample *sample, const float *rates) {
    const Facts *facts = &sample->facts;
    float units[UNITS] = {0}, slopes[UNITS], value = 0;
    for (int index = 0; index < facts->size; index++) {
        for (int unit = 0; unit < UNITS; unit++) units[unit] += exact_weights[facts->list[index]][unit];
    }
    for (int unit = 0; unit < UNITS; unit++) slopes[unit] = units[unit] <= 0 ? 0 : unit < UNITS / 2 ? 1 : -1;
    for (int unit = 0; unit < UNITS; unit++) value += slopes[unit] * units[unit];
    float miss = sample->target - share_won(value);
    for (int index = 0; index < facts->size; index++) {
        float step = miss * rates[facts->list[index]];
        for (int unit = 0; unit < UNITS; unit++) exact_weights[facts->list[index]][unit] += step * slopes[unit];
    }
}

// Uses up the samples in random order. Rare facts take longer steps.
void learn(float rate) {
    int uses[FACTS] = {0};
    float rates[FACTS];
    for (const Sample *sample = samples; sample < samples + sample_count; sample++) {
        for (int index = 0; index < sample->facts.size; index++) uses[sample->facts.list[index]]++;
    }
    for (int fact = 0; fact < FACTS; fact++) rates[fact] = rate / __builtin_sqrtf(0.01f + (float)uses[fact] / sample_count);
    while (sample_count) {
        Sample *chosen = &samples[random_below(&seed, sample_count)];
        learn_from(chosen, rates);
        *chosen = samples[--sample_count];
    }
}
