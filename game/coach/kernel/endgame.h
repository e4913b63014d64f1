// Searches of a view in which every card is known. They do not use the network.
#pragma once

#include "game.h"

typedef enum { UNWINNABLE, UNKNOWN, WINNABLE } Verdict;

// Searches up to `budget` states for a win. The plan that it finds leaves only cards in the columns, and those
// can always go up, lowest first.
Verdict solve(const View *view, int budget, Plan *plan);

// The same, or UNKNOWN at once unless all is known.
Verdict solve_if_known(const View *view, int budget, Plan *plan);

// What can and cannot happen from a position.
typedef struct {
    Cards never_played;  // from the talon
    Cards ever_up;
    int least_reserve;
} Reach;

// Tries everything but moving the cards in `without` by choice. Returns false if the reserve can be brought down
// to `until` cards, or if the budget runs out.
bool explore(const View *view, int budget, int until, Cards without, Reach *reach);
