// Best-first searches over known cards, ordered by how many cards are left to place.
#include "endgame.h"

static int distance_to_win(const State *state) { return 2 * state->talon_size + 8 * state->reserve_size - count(state->up); }

static void push_children(const View *view, const Node *node, Cards without) {
    Play plays[MOST_PLAYS];
    int play_count = list_plays(view, &node->state, plays);
    for (const Play *play = plays; play < plays + play_count; play++) {
        if (card_in(play->step.slot) & without && play->step.to != SURFACE) continue;
        if (!admit(&play->state)) continue;
        Node child = child_of(node, play);
        push(&child, distance_to_win(&play->state));
    }
}

Verdict solve(const View *view, int budget, Plan *plan) {
    begin_search(&view->state);
    while (any_waiting() && states_used < min(budget, MOST_STATES)) {
        const Node *node = pop();
        if (!node->state.talon_size && !node->state.reserve_size) {
            trace(node, plan);
            return WINNABLE;
        }
        push_children(view, node, 0);
    }
    return any_waiting() || was_cut_short() ? UNKNOWN : UNWINNABLE;
}

Verdict solve_if_known(const View *view, int budget, Plan *plan) {
    if (!all_known(view)) return UNKNOWN;
    View known = deduce(view);
    return solve(&known, budget, plan);
}

bool explore(const View *view, int budget, int until, Cards without, Reach *reach) {
    *reach = (Reach){.never_played = DECK, .least_reserve = view->state.reserve_size};
    begin_search(&view->state);
    while (any_waiting()) {
        const Node *node = pop();
        if (node->state.reserve_size <= until || states_used > min(budget, MOST_STATES)) return false;
        reach->never_played &= node->state.talon_cards;
        reach->ever_up |= node->state.up;
        reach->least_reserve = min(reach->least_reserve, node->state.reserve_size);
        push_children(view, node, without);
    }
    return !was_cut_short();
}
