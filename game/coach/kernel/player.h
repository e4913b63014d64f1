// The no-peek player: which plan it chooses, and whole games of following its choices.
#pragma once

#include "game.h"
#include "planner.h"

// How hard the player thinks. The fields are those of `Budgets` in budgets.py, which explains them.
typedef struct {
    int32_t search, finalists, reply, endgame, solved_guess;
    int32_t look_guesses, look_search, pass_guesses, pass_plans, pass_search, race;
} Budgets;

// Finds the best few plans, and puts the best first. Each one's value becomes its chance out of CERTAIN.
void rank_plans(const View *view, const Budgets *budgets, Plans *plans);

// Chooses what to do next. Returns true if the plan wins, which the player knows only once it has seen every card.
// The plan has no moves and does not draw if there is nothing more to gain.
bool choose_plan(const View *view, const Budgets *budgets, Plan *plan);

// Plays the game to its end, and returns how many cards go up.
int play_out(Game *game, const Budgets *budgets);
