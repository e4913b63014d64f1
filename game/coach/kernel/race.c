// Races plans over the same guesses, and drops a plan once it is a whole game behind the leader.
#include "race.h"

enum {
    MOST_RUNNERS = 64,
    OUT_OF_THE_RACE = CERTAIN,
    BENEFIT_OF_LOOKING = CERTAIN / 25,  // for each guess, since the best of several noisy plans looks too good
    CLOSE_TO_BEST = SCALE / 2,
};

// Guesses come from seeds of their own, so that none is the reshuffle that a play-out is being played on.
#define FIRST_GUESS (1ULL << 32)

typedef struct {
    State state;     // where it leads
    bool drawing;
    int head_start;  // for each guess
    int total;
    bool dropped;
} Runner;

// The chance of one runner on one guess, from a short search.
static int try_runner(Game guess, const Runner *runner, int budget) {
    static Plans plans;
    advance(&guess, &runner->state);
    if (runner->drawing) draw(&guess);
    look_through(&guess);
    find_plans(&guess.view, budget, &plans);
    return plans.count || plans.list[0].value == WON ? chance_of(plans.list[0].value) : 0;
}

// Returns the index of the winner.
static int race(const View *view, Runner *runners, int runner_count, int guesses, int budget, int limit) {
    uint64_t states_before = states_ever;
    int leader = 0, running = runner_count;
    for (int number = 0; number < guesses && running > 1 && states_ever - states_before < (uint64_t)limit; number++) {
        Game guess = reshuffle(view, FIRST_GUESS + number);
        leader = -1;
        for (int index = 0; index < runner_count; index++) {
            Runner *runner = &runners[index];
            if (runner->dropped) continue;
            runner->total += runner->head_start + try_runner(guess, runner, budget);
            if (leader < 0 || runner->total > runners[leader].total) leader = index;
        }
        for (Runner *runner = runners; runner < runners + runner_count; runner++) {
            if (runner->dropped || runner->total > runners[leader].total - OUT_OF_THE_RACE) continue;
            runner->dropped = true;
            running--;
        }
    }
    return leader;
}

static bool takes_from_talon(const State *state, const Play *play) { return card_in(play->step.slot) & state->talon_cards; }

// Whether another play may follow this one in the race. The next choice could undo a play that gains nothing, and
// an unseen card may fill a space.
static bool can_lead(const State *state, const Play *play) {
    const State *after = &play->state;
    bool gains = after->up != state->up || after->talon_size != state->talon_size || after->reserve_size != state->reserve_size;
    return gains && !play->step.then_up && first_space(after) == NO_SPACE;
}

// The runners are the draw, and each play or pair of plays that ends by taking the waste's card. Of a pair only
// the first play is made, and then the player chooses again.
void choose_now_or_never(const View *view, const Budgets *budgets, Plan *plan) {
    const State *state = &view->state;
    Runner runners[MOST_RUNNERS];
    const Play *first_plays[MOST_RUNNERS];
    Play plays[MOST_PLAYS], seconds[MOST_PLAYS];
    int runner_count = 1, play_count = list_plays(view, state, plays);
    runners[0] = (Runner){.state = *state, .drawing = true, .head_start = BENEFIT_OF_LOOKING};
    for (const Play *play = plays; play < plays + play_count; play++) {
        int second_count = can_lead(state, play) ? list_plays(view, &play->state, seconds) : 0;
        for (int index = -1; index < second_count && runner_count < MOST_RUNNERS; index++) {
            const Play *last = index < 0 ? play : &seconds[index];
            if (!takes_from_talon(state, last)) continue;
            first_plays[runner_count] = play;
            runners[runner_count++] = (Runner){.state = last->state};
        }
    }
    int winner = race(view, runners, runner_count, budgets->look_guesses, budgets->look_search, budgets->race);
    if (winner == 0) plan_to_draw(state, plan);
    else plan_to_play(first_plays[winner], plan);
}

void choose_in_first_pass(const View *view, const Budgets *budgets, Plan *plan) {
    static Plans plans;
    Runner runners[MOST_PLANS];
    find_plans(view, budgets->search, &plans);
    int runner_count = 0;
    for (; runner_count < min(plans.count, budgets->pass_plans); runner_count++) {
        const Plan *next = &plans.list[runner_count];
        if (next->value < plans.list[0].value - CLOSE_TO_BEST) break;
        runners[runner_count] = (Runner){.state = next->state, .drawing = next->drawing};
    }
    *plan = plans.list[race(view, runners, runner_count, budgets->pass_guesses, budgets->pass_search, budgets->race)];
}
