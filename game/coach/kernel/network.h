// The neural networks that say how good a state is for a player who cannot peek.
//
// Each has one layer of rectified units, half counting for the player and half against. Their weights are whole
// numbers, so every machine gets the same value.
#pragma once

#include "features.h"

// Going round and round in threes is a different game from running through a stock that ends.
enum { ROUND, LIMITED, NETWORKS };
enum { ROUND_UNITS = 96, LIMITED_UNITS = 64, MOST_UNITS = ROUND_UNITS };

enum {
    SCALE = 256,        // a value is the log-odds of a win times this
    WON = 100 * SCALE,  // the value of a game that is won
    CERTAIN = 1000000,  // a chance is a whole number out of this
    MOST_WEIGHT = 45,   // either way from 0
    ZERO_WEIGHT = 'P',  // a weight is stored as the character that far from this one
};

static inline int network_in_use(void) { return rules.limited ? LIMITED : ROUND; }
static inline int units_of(int network) { return network == LIMITED ? LIMITED_UNITS : ROUND_UNITS; }

// Takes a network's weights as they are stored: a character for each unit of each fact in turn.
void set_weights(int network, const uint8_t *characters);

// The value of a state. `drawing` says that the player is about to turn up unseen cards of the stock.
int evaluate(const View *view, const State *state, bool drawing);

// A value as the share of games won, and as a chance out of CERTAIN.
double share_won(double value);
int chance_of(int value);
