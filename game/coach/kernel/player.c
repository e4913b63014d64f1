// Chooses how to think in each phase of a game: looking through the stock, the first of limited passes, working
// down the reserve, and the endgame.
#include "player.h"

#include "endgame.h"
#include "race.h"

enum {
    FINALISTS_MARGIN = SCALE,  // a plan that is further behind the best is not tried
    FULL_REPLIES = 7,          // more finalists than this share as much search between them
    FEW_UNSEEN = 4,            // with no more cards unseen, the best plans are solved against guesses at them
    SOLVED_FINALISTS = 4,
    SOLVED_WEIGHT = 2,         // of the solved guesses, where the network's chance has 1
};

// Sorts plans by value, keeping the order of equals.
static void sort_plans(Plan *plans, int plan_count) {
    for (int sorted = 1; sorted < plan_count; sorted++) {
        Plan next = plans[sorted];
        int place = sorted;
        for (; place && plans[place - 1].value < next.value; place--) plans[place] = plans[place - 1];
        plans[place] = next;
    }
}

// The chance after a plan, over orders of the reserve that put each unseen card in each place, both ways round.
static int chance_by_solving(const View *view, const Plan *plan, int budget) {
    static const int chances[] = {[UNWINNABLE] = 0, [UNKNOWN] = CERTAIN / 3, [WINNABLE] = CERTAIN};
    Cards unseen[FEW_UNSEEN];
    int size = 0, total = 0;
    FOR_EACH_CARD(card, unseen_cards(view)) unseen[size++] = card;
    int orders = size > 2 ? 2 * size : size;
    for (int order = 0; order < orders; order++) {
        Game guess = {.view = *view};
        guess.reserve[size + 1] = view->state.reserve_top;
        for (int place = 0; place < size; place++) {
            guess.reserve[order < size ? 1 + place : size - place] = unseen[(order + place) % size];
        }
        follow(&guess, plan);
        View known = reveal(&guess);
        Plan win;
        total += chances[solve(&known, budget, &win)];
    }
    return total / orders;
}

// How many of the first plans are worth trying against the reserve's next card.
static int count_finalists(const View *view, const Plans *plans, int most) {
    int finalists = 0;
    for (; finalists < min(plans->count, most); finalists++) {
        const Plan *plan = &plans->list[finalists];
        if (plan->value < plans->list[0].value - FINALISTS_MARGIN) break;
        if (view->unseen_stock || !plan->state.reserve_size) return 0;
    }
    return finalists;
}

void rank_plans(const View *view, const Budgets *budgets, Plans *plans) {
    find_plans(view, budgets->search, plans);
    int finalists = count_finalists(view, plans, budgets->finalists);
    if (finalists < 2) {
        for (Plan *plan = plans->list; plan < plans->list + plans->count; plan++) plan->value = chance_of(plan->value);
        return;
    }

    plans->count = finalists;
    int reply = min(budgets->reply, budgets->reply * FULL_REPLIES / finalists);
    for (Plan *plan = plans->list; plan < plans->list + plans->count; plan++) {
        Outlook outlook;
        look_ahead(view, plan, reply, TRIES_A_CARD, &outlook);
        plan->value = outlook.average;
    }
    sort_plans(plans->list, plans->count);

    int unseen = count(unseen_cards(view));
    if (!unseen || unseen > FEW_UNSEEN || !budgets->solved_guess) return;
    plans->count = min(finalists, SOLVED_FINALISTS);
    for (Plan *plan = plans->list; plan < plans->list + plans->count; plan++) {
        int solved = chance_by_solving(view, plan, budgets->solved_guess);
        plan->value = (plan->value + SOLVED_WEIGHT * solved) / (1 + SOLVED_WEIGHT);
    }
    sort_plans(plans->list, plans->count);
}

// The first card that can go up at no risk, taking the reserve, the columns and the waste in that order, or 0.
static Cards first_safe_card(const State *state) {
    Cards safe = safe_cards(state);
    if (safe & state->reserve_top) return state->reserve_top;
    FOR_EACH_COLUMN(index) if (safe & state->columns[index]) return lowest(state->columns[index]);
    return safe;
}

static void choose_while_looking(const View *view, const Budgets *budgets, Plan *plan) {
    Cards safe = first_safe_card(&view->state);
    bool comes_round_again = view->state.waste_size % rules.packet == 0;
    if (safe) {
        Play play = {view->state, {.slot = slot_of(safe), .to = FOUNDATION}};
        move_card(view, &play.state, safe, FOUNDATION);
        plan_to_play(&play, plan);
    } else if (comes_round_again || !budgets->look_guesses) {
        plan_to_draw(&view->state, plan);
    } else {
        choose_now_or_never(view, budgets, plan);
    }
}

bool choose_plan(const View *view, const Budgets *budgets, Plan *plan) {
    static Plans plans;
    if (is_looking(view)) {
        choose_while_looking(view, budgets, plan);
        return false;
    }
    if (solve_if_known(view, budgets->endgame, plan) == WINNABLE) return true;
    if (view->unseen_stock && rules.options.passes == 1) {
        choose_in_first_pass(view, budgets, plan);
    } else {
        rank_plans(view, budgets, &plans);
        *plan = plans.list[0];
    }
    return plan->state.up == DECK;
}

int play_out(Game *game, const Budgets *budgets) {
    Plan plan;
    while (!choose_plan(&game->view, budgets, &plan)) {
        if (!plan.moves && !plan.drawing) return count(game->view.state.up);
        follow(game, &plan);
    }
    return DECK_SIZE;
}
