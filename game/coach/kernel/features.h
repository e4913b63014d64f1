// The network's input: a state described as a list of facts. A fact is one value of one feature.
//
// Changing any feature means training the networks again.
#pragma once

#include "plays.h"

enum {
    ROLES = 3,     // of a card that needs to move: buried in the reserve, on top of it, or at the bottom of a column
    CLIMBS = 12,   // how much stands between a card and its foundation
    LANDINGS = 8,  // how much stands between a card and a place on a column
    GAPS = 8,      // how far above a card the nearest top of its chain is
    USES = 5,      // how soon a card of the talon is needed
    WHEREABOUTS = 6,
    TALON_PLACES = 36,
    RESERVE_SIZES = MOST_RESERVE + 1,
};

// Every feature, the name that its weights are stored under, and how many values it takes.
#define FEATURES(X)                                             \
    X(RESERVE, "reserve", RESERVE_SIZES * 2)                    \
    X(SPACES, "spaces", 3 * RESERVE_SIZES)                      \
    X(TALON, "talon", TALON_PLACES + 1)                         \
    X(CHOICES, "choices", 5 * 6)                                \
    X(LATER_CHOICES, "later choices", 5 * 6)                    \
    X(LOCKED, "locked", 20)                                     \
    X(RISING, "rising", 27)                                     \
    X(STUCK_TALON, "stuck talon", 30)                           \
    X(STUCK_RESERVE, "stuck reserve", 6 * RESERVE_SIZES)        \
    X(CHAINS, "chains", 5)                                      \
    X(PASSES, "passes", 3 * 13)                                 \
    X(UNSEEN, "unseen", 2 * 5 * 9)                              \
    X(TALON_PLACE, "talon place", TALON_PLACES * USES)          \
    X(PROSPECTS, "prospects", ROLES * CLIMBS * LANDINGS)        \
    X(GAP, "gap", ROLES * GAPS * LANDINGS)                      \
    X(HEIGHT, "height", ROLES * RANKS * 4)                      \
    X(TOP, "top", CLIMBS * 2)                                   \
    X(COLUMN, "column", RANKS * RANKS)                          \
    X(FOUNDATION, "foundation", RANKS + 1)                      \
    X(NEXT_UP, "next up", WHEREABOUTS * WHEREABOUTS)            \
    X(DRAW_RULE, "draw rule", 2)                                \
    X(PASSES_RULE, "passes rule", 4)                            \
    X(MOVES_RULE, "moves rule", 3)                              \
    X(SPACES_RULE, "spaces rule", 4)                            \
    X(BASE_RULE, "base-from-waste rule", 2)                     \
    X(BUILD_RULE, "build rule", 3)                              \
    X(RESERVE_RULE, "reserve rule", 2)                          \
    X(LAYOUT_RULE, "layout rule", 3)

// FACT_TALON is the first fact of the feature TALON, and so on. FACTS is the number of them all.
#define FACT_RANGE(id, name, values) FACT_##id, LAST_FACT_##id = FACT_##id + (values) - 1,
enum { FEATURES(FACT_RANGE) FACTS };

enum { MOST_FACTS = 128 };  // of one state

typedef struct {
    uint16_t list[MOST_FACTS];
    int size;
} Facts;

// `drawing` says that the player is about to turn up unseen cards of the stock.
void describe(const View *view, const State *state, bool drawing, Facts *facts);
