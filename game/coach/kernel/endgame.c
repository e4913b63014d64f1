// Best-first searches over known cards.
#include "endgame.h"

// What each thing adds to a state's rank. The lowest rank is tried first.
enum {
    RESERVE_CARD = 100,
    COLUMN_CARD = 48,
    TALON_CARD = 22,
    COLUMN_IN_USE = 20,
    WASTE_CARD = 15,     // with limited passes
    REDEAL_LEFT = -450,  // the same
    CROWDING = 25,       // times the number of earlier states of the same kind, to the power 3/8
};

enum { KINDS = 1 << 12, TELLING_TALON_CARDS = 6 };

// States of one kind hold each other back, so that no dead end takes the whole budget. A state's kind is the size
// of its reserve and where its telling cards lie: those that the search did not find deep in the talon.
typedef struct {
    Cards telling;
    uint16_t counts[KINDS];
} Crowds;

static int crowding(Crowds *crowds, const State *state) {
    uint64_t columns = (column_cards(state) & crowds->telling) | (uint64_t)state->reserve_size << DECK_SIZE;
    double crowd = ++crowds->counts[mix(mix(state->up & crowds->telling) ^ columns) % KINDS];
    return CROWDING * __builtin_sqrt(__builtin_sqrt(crowd * __builtin_sqrt(crowd)));  // rounded alike everywhere
}

static int distance_to_win(const State *state) {
    int distance = RESERVE_CARD * state->reserve_size + COLUMN_CARD * count(column_cards(state)) + TALON_CARD * state->talon_size;
    FOR_EACH_COLUMN(index) distance += state->columns[index] ? COLUMN_IN_USE : 0;
    return distance + (rules.limited ? WASTE_CARD * state->waste_size + REDEAL_LEFT * state->redeals : 0);
}

// Lists the plays worth trying: one that cannot hurt, if there is one, or else all.
static int list_choices(const View *view, const State *state, Play plays[MOST_PLAYS]) {
    int play_count = list_plays(view, state, plays);
    Cards safe = safe_cards(state) & ~state->talon_cards;
    for (int index = 0; safe && index < play_count; index++) {
        if (plays[index].step.to != FOUNDATION || !(card_in(plays[index].step.slot) & safe)) continue;
        plays[0] = plays[index];
        return 1;
    }
    return play_count;
}

// Unless it is `thorough`, this leaves out the plays that draw to a space's filler, and says so in `left_out`.
static Verdict search_for_win(const View *view, int budget, bool thorough, Plan *plan, bool *left_out) {
    Crowds crowds = {.telling = DECK};
    for (int index = TELLING_TALON_CARDS; index < view->state.talon_size; index++) crowds.telling ^= talon_card(&view->state, index);
    Play plays[MOST_PLAYS];
    begin_search(&view->state);
    while (any_waiting() && states_used < min(budget, MOST_STATES)) {
        const Node *node = pop();
        if (!node->state.talon_size && !node->state.reserve_size) {
            trace(node, plan);
            return WINNABLE;
        }
        int play_count = list_choices(view, &node->state, plays);
        for (const Play *play = plays; play < plays + play_count; play++) {
            bool skipped = play->step.draw_to && !thorough;
            *left_out |= skipped;
            if (skipped || !admit(&play->state)) continue;
            Node child = child_of(node, play);
            push(&child, distance_to_win(&play->state) + crowding(&crowds, &play->state));
        }
    }
    return any_waiting() || was_cut_short() ? UNKNOWN : UNWINNABLE;
}

// Few wins need a choice of filler, and it multiplies the states, so it is tried only when all else has failed.
Verdict solve(const View *view, int budget, Plan *plan) {
    bool left_out = false;
    Verdict verdict = search_for_win(view, budget, false, plan, &left_out);
    if (verdict != UNWINNABLE || !left_out) return verdict;
    return search_for_win(view, budget - states_used, true, plan, &left_out);
}

Verdict solve_if_known(const View *view, int budget, Plan *plan) {
    if (!all_known(view)) return UNKNOWN;
    View known = deduce(view);
    return solve(&known, budget, plan);
}

// Whether a play takes one of these cards anywhere new by choice. A slide between twins does not count, since the
// search does not tell apart the states before and after it.
static bool moves_by_choice(const State *from, const Play *play, Cards cards) {
    Cards risen = play->state.up & column_cards(from);
    return play->step.to != SURFACE && cards & (play->step.then_up ? risen : card_in(play->step.slot));
}

bool explore(const View *view, int budget, int until, Cards without, Reach *reach) {
    *reach = (Reach){.never_played = DECK, .least_reserve = view->state.reserve_size};
    Play plays[MOST_PLAYS];
    begin_search(&view->state);
    while (any_waiting()) {
        const Node *node = pop();
        if (node->state.reserve_size <= until || states_used > min(budget, MOST_STATES)) return false;
        reach->never_played &= node->state.talon_cards;
        reach->ever_up |= node->state.up;
        reach->least_reserve = min(reach->least_reserve, node->state.reserve_size);
        int play_count = list_plays(view, &node->state, plays);
        for (const Play *play = plays; play < plays + play_count; play++) {
            if (moves_by_choice(&node->state, play, without) || !admit(&play->state)) continue;
            Node child = child_of(node, play);
            push(&child, distance_to_win(&play->state));
        }
    }
    return !was_cut_short();
}
