// The casual player, whose wins grade a deal. It takes what is on show, never plans, and misses a play at times.
#pragma once

#include "game.h"

// Plays the game to its end, and returns how many cards go up. The seed decides the player's whims and oversights.
int play_casually(const Game *game, uint32_t seed);
