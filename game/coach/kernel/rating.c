// Rates plans and views with the planner and the network.
#include "rating.h"

#include "endgame.h"

int rate_plan(const View *view, const Plan *plan, const Budgets *budgets) {
    bool turns_up = plan->state.reserve_size && !plan->state.reserve_top;
    if (!turns_up || view->unseen_stock || !budgets->reply) return chance_of(evaluate(view, &plan->state, plan->drawing));
    Outlook outlook;
    look_ahead(view, &(Plan){.state = plan->state}, budgets->reply, TRIES_A_CARD, &outlook);
    return outlook.average;
}

Prospect rate_view(const View *view, const Budgets *budgets, Plan *plan) {
    static Plans plans;
    Verdict verdict = solve_if_known(view, budgets->endgame, plan);
    if (verdict == WINNABLE) {
        plan->value = CERTAIN;
        return WINS;
    }
    rank_plans(view, budgets, &plans);
    *plan = plans.list[0];
    if (plan->state.up == DECK) {
        plan->value = CERTAIN;
        return WINS;
    }
    bool dead_end = verdict == UNWINNABLE || (!plans.count && plans.exhausted);
    plan->value = dead_end ? 0 : rate_plan(view, plan, budgets);
    return dead_end ? DEAD_END : GOES_ON;
}

int play_to_horizon(Game *game, const Budgets *budgets, int horizon) {
    int reserve_then = game->view.state.reserve_size - horizon;
    Plan plan;
    while (game->view.unseen_stock || game->view.state.reserve_size > reserve_then) {
        if (choose_plan(&game->view, budgets, &plan)) return CERTAIN;
        if (!plan.moves && !plan.drawing) return 0;
        follow(game, &plan);
    }
    rate_view(&game->view, budgets, &plan);
    return plan.value;
}
