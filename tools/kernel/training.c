// Self-play, and learning from it by temporal differences. tools/train_coach.py compiles and drives this.

#include "knowledge.c"
#include "features.c"
#include "planner.c"
#include "lookahead.c"

enum { MOST_SAMPLES = 1 << 20, MOST_PLANS = 200, ENDING_BUDGET = 1500, TRIED = 3, TRIED_FROM = 10 };

static const float CONSOLATION = 0.25f;

uint64_t seed;

static int below(int limit) { return mix(seed += 0x9E3779B97F4A7C15) % limit; }

typedef struct {
    View view;
    Cards reserve[14];  // the top card when so many are left
    uint8_t stock[36];
} Game;

static View all_seen(const Game *game) {
    View view = game->view;
    memcpy(view.demons, game->reserve, sizeof view.demons);
    return view;
}

// The game once a plan has been carried out and its unseen card turned up.
Game after(Game game, const Node *plan) {
    State s = plan->state;
    for (int i = 0; plan->drawing && i < rules.draw && game.view.unseen_stock; i++) {
        s.talon[s.size] = game.stock[--game.view.unseen_stock];
        s.loose |= at(&s, s.size), s.cursor = ++s.size;
    }
    View whole = all_seen(&game);
    s.demon = game.reserve[s.left];
    settle(&whole, &s);
    game.view.root = s;
    return game;
}

// A random shuffle, so that no numbered deal is ever trained on. Free passes begin with a look through it.
Game deal(void) {
    Game game = {0};
    era++;
    State s = {.up = rules.twos ? BASES : 1ULL << below(4), .left = 9 + rules.width};
    s.redeals = rules.passes ? rules.passes - 1 : 1;
    uint8_t deck[52] = {0};
    int n = 0;
    EACH(card, DECK ^ s.up) {
        int other = below(n + 1);
        deck[n++] = deck[other], deck[other] = slot(card);
    }
    for (int i = 1; i <= s.left; i++) game.reserve[i] = 1ULL << deck[--n];
    COLUMNS(i) {
        Cards card = 1ULL << deck[--n];
        set_down(&s, card, card & BASES ? FOUNDATION : i);
    }
    memcpy(game.stock, deck, game.view.unseen_stock = n);
    if (rules.open_reserve) game.view = all_seen(&game);
    game = after(game, &(Node){s});
    while (!rules.passes && game.view.unseen_stock) game = after(game, &(Node){game.view.root, .drawing = true});
    return game;
}

static bool all_known(const Game *game) { return !game->view.unseen_stock && game->view.root.left <= 2; }

static bool winnable(const Game *game) {
    View view = all_seen(game);
    return wins(&view, ENDING_BUDGET);
}

// Whether a random shuffle is won with these budgets. Nothing is learnt from it.
bool trial_game(int search, int finalists, int reply) {
    Game game = deal();
    while (!all_known(&game) && endings(&game.view, search)) {
        Node plan = chosen_plan(&game.view, finalists, reply);
        game = after(game, &plan);
    }
    View view = all_seen(&game);
    return all_known(&game) ? wins(&view, MOST_BUDGET) : best.value == WON;
}

// A state, and the chance that the judge should have given it.
typedef struct {
    uint16_t facts[MOST_FACTS];
    int size;
    float target;
} Sample;

static Sample samples[MOST_SAMPLES];
static int sample_count;

static Sample *note(const Game *game, const State *s, bool drawing, float target) {
    if (sample_count == MOST_SAMPLES) abort();
    Sample *sample = &samples[sample_count++];
    sample->size = features(&game->view, s, drawing, sample->facts), sample->target = target;
    return sample;
}

// With a single pass wins are too rare to learn from, so a loss is worth a little for each card that went up.
static float worth(const Game *game, bool won) {
    return won ? 1 : rules.passes == 1 ? CONSOLATION * count(game->view.root.up) / 52 : 0;
}

// What one more search makes of a game.
static float outlook(const Game *game, int budget) {
    if (all_known(game)) return worth(game, winnable(game));
    if (!endings(&game->view, budget)) return worth(game, best.value == WON);
    return chance(judge(&game->view, &best.state, best.drawing));
}

typedef struct {
    Sample *sample;  // its target is the average over the cards that could turn up
    float foreseen;  // for the one that will
} Trial;

static Trial tried(const Game *game, Node plan, int budget) {
    Game next = after(*game, &plan);
    float average, foreseen;
    if (game->view.unseen_stock) {  // too many could, so one stands for all
        average = foreseen = outlook(&next, budget);
        note(&next, &next.view.root, false, foreseen);
    } else if (plan.state.left <= 2) {
        Game other = *game;
        if (plan.state.left == 2) other.reserve[1] = game->reserve[2], other.reserve[2] = game->reserve[1];
        other = after(other, &plan), foreseen = outlook(&next, budget);
        average = (foreseen + outlook(&other, budget)) / 2;
    } else {
        plan.steps = 0;  // a state is worth the same however it was reached
        average = chance_after(&game->view, &plan, budget) / CERTAIN;
        foreseen = chance_with[slot(game->reserve[plan.state.left])] / (float)CERTAIN;
    }
    return (Trial){note(game, &plan.state, plan.drawing, average), foreseen};
}

// After `endings`: try its best plan and a few others, so that the judge also learns what bad plans are worth.
static Node chosen_by_trial(const Game *game, int budget, Trial *chosen) {
    Node plans[TRIED] = {best}, midway = nodes[below(node_count)];
    int n = 1, top = 0;
    for (int pool = min(found_count, TRIED_FROM) - 1; n < TRIED && pool > 0; pool--) {
        int other = 1 + below(pool);
        plans[n++] = found[other], found[other] = found[pool];
    }
    *chosen = tried(game, plans[0], budget);
    for (int i = 1; i < n; i++) {
        Trial trial = tried(game, plans[i], budget);
        // A trial against the real stock has peeked, so it must not choose.
        if (!game->view.unseen_stock && trial.sample->target > chosen->sample->target) *chosen = trial, top = i;
    }
    if (midway.steps) {
        Game side = after(*game, &midway);
        note(game, &midway.state, false, outlook(&side, budget / 2));
    }
    return plans[top];
}

// The result is settled, but earlier searches look ahead to states like these.
static void play_out_reserve(Game game, int budget, bool won) {
    while (game.view.root.left && endings(&game.view, budget)) {
        Node plan = best;
        Game next = after(game, &plan);
        note(&game, &plan.state, false, worth(&next, won && winnable(&next)));
        game = next;
    }
}

// Play a game and keep its samples. A target is moved by the share `trace` of how much better the rest of the game
// went than was foreseen for the cards that turned up. So it answers to real wins, with little of their luck.
bool self_play(int budget, float trace) {
    Sample *roots[MOST_PLANS];
    Trial trials[MOST_PLANS];
    int length = 0;
    Game game = deal();
    while (!all_known(&game) && endings(&game.view, 2 * budget)) {
        Node plan = best;
        if (found_count) {
            roots[length] = note(&game, &game.view.root, false, 0);
            plan = chosen_by_trial(&game, budget, &trials[length++]);
        }
        game = after(game, &plan);
    }
    bool won = all_known(&game) ? winnable(&game) : best.value == WON;
    note(&game, &game.view.root, false, worth(&game, won));
    if (all_known(&game)) play_out_reserve(game, budget, won);
    for (float target = worth(&game, won); length--;)
        roots[length]->target = target = trials[length].sample->target += trace * (target - trials[length].foreseen);
    return won;
}

// The network in full precision. Games are played with `rows`, its rounded copy.
float weights[FACTS][UNITS] __attribute__((aligned(64)));

// Shrink the weights, keep them within their limit, and round them into `rows`.
void round_off(float keeping) {
    for (int fact = 0; fact < FACTS; fact++)
        for (int u = 0; u < UNITS; u++) {
            float weight = weights[fact][u] * keeping;
            weights[fact][u] = weight = weight > MOST_WEIGHT ? MOST_WEIGHT : weight < -MOST_WEIGHT ? -MOST_WEIGHT : weight;
            rows[fact][u] = __builtin_lrintf(weight);
        }
}

void start_afresh(void) {
    for (int fact = 0; fact < FACTS; fact++)
        for (int u = 0; u < UNITS; u++) weights[fact][u] = (below(2001) - 1000) / 250.0f;
}

// One step down the slope of the cross-entropy.
static void learn_from(const Sample *sample, const float *rates) {
    float units[UNITS] = {0}, slopes[UNITS], value = 0;
    for (int i = 0; i < sample->size; i++)
        for (int u = 0; u < UNITS; u++) units[u] += weights[sample->facts[i]][u];
    for (int u = 0; u < UNITS; u++) slopes[u] = units[u] <= 0 ? 0 : u < UNITS / 2 ? 1 : -1;
    for (int u = 0; u < UNITS; u++) value += slopes[u] * units[u];
    float miss = sample->target - chance(value);
    for (int i = 0; i < sample->size; i++) {
        float step = miss * rates[sample->facts[i]];
        for (int u = 0; u < UNITS; u++) weights[sample->facts[i]][u] += step * slopes[u];
    }
}

// Use up the samples in random order. Rare facts take longer steps.
void learn(float rate) {
    int uses[FACTS] = {0};
    float rates[FACTS];
    for (int i = 0; i < sample_count; i++)
        for (int j = 0; j < samples[i].size; j++) uses[samples[i].facts[j]]++;
    for (int fact = 0; fact < FACTS; fact++) rates[fact] = rate / __builtin_sqrtf(0.01f + (float)uses[fact] / sample_count);
    while (sample_count) {
        Sample *chosen = &samples[below(sample_count)];
        learn_from(chosen, rates);
        *chosen = samples[--sample_count];
    }
}
