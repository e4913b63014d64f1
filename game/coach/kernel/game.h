// A game in progress: what the player sees, and beside it the unseen cards, in their true order or in a guess at it.
#pragma once

#include "frontier.h"

typedef struct {
    View view;
    Cards reserve[MOST_RESERVE + 1];  // the top card when so many are left
    uint8_t stock[TALON_ROOM];        // the slots of the cards never drawn, the next one last
} Game;

// While passes are free, little is gained by committing to a play before the stock has been seen.
static inline bool is_looking(const View *view) { return !rules.limited && view->unseen_stock; }

// The last unseen card can only be the one that is missing.
static inline bool all_known(const View *view) { return count(unseen_cards(view)) <= 1; }

// Carries out a plan, and turns up the cards that it leads to.
void follow(Game *game, const Plan *plan);

// Replaces the game's state by one that plays have led to, and turns up the reserve's next card if need be.
void advance(Game *game, const State *state);

// Draws or redeals, and makes the forced moves.
void draw(Game *game);

// Draws until the stock has been seen, if passes are free.
void look_through(Game *game);

// The view of someone who knows where every card of the game lies.
View reveal(const Game *game);

// The same, for a view of which all is known.
View deduce(const View *view);

// A game with the view's unseen cards in a random order, which the seed decides. A card keeps its place from one
// position to the next where it can, so that averages over the same seeds change smoothly.
Game reshuffle(const View *view, uint64_t seed);
