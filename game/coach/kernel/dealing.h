// Sifts numbered deals for those worth grading, many times faster than the engine could lay them out.
#pragma once

#include "player.h"

// The card with the engine's number, 13 * suit + rank, in a game with this base rank.
Cards card_numbered(int card, int base);

// Whether the casual player wins a numbered deal at its first try. With `needs_planning`, whether it loses that
// try and the no-peek player wins.
bool is_candidate(uint32_t number, bool needs_planning, const Budgets *budgets);
