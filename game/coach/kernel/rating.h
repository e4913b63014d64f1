// The chance of a win from a search of the known cards, which is much quicker than playing the game out.
#pragma once

#include "player.h"

typedef enum {
    DEAD_END,  // the search tried everything, and found no way to an unseen card and no win
    GOES_ON,   // the plan leads to an unseen card, or the budget ran out
    WINS,      // every card is known, and the plan wins
} Prospect;

// The chance, out of CERTAIN, at the end of a plan. If that turns up a card of the reserve and the stock has been
// seen, each card is tried. Unlike a plan's value, it does not depend on how many moves the plan takes.
int rate_plan(const View *view, const Plan *plan, const Budgets *budgets);

// Finds the best plan without racing any, and makes its value its chance.
Prospect rate_view(const View *view, const Budgets *budgets, Plan *plan);

// Plays until the stock has been seen and `horizon` more cards have left the reserve. Returns the chance there.
int play_to_horizon(Game *game, const Budgets *budgets, int horizon);
