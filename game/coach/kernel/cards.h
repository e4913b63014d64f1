// Sets of cards as bits, and the rules in use.
//
// A card's height is its rank counted from the base rank, 0 to 12, and its slot is 4 * height + lane. Lanes
// follow suits. Where colours alternate they swap sides at each height, so that a card always builds on the
// cards straight above it. Cards that are interchangeable as a place to build are twins: two cards where
// colours alternate, four where any suit will do, one in suit.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Cards;  // a set of slots; a single card is a set of one

enum { SUITS = 4, RANKS = 13, DECK_SIZE = 52, MOST_COLUMNS = 4, MOST_RESERVE = 13 };

#define DECK ((1ULL << DECK_SIZE) - 1)
#define BASES 15ULL             // the four cards of height 0
#define FIRST_LANE (DECK / 15)  // the lowest slot of every height

// Each option's values, in the order of OPTIONS in game/engine/rules.py.
enum { DRAW_THREE, DRAW_ONE };
enum { UNLIMITED };  // any other value is the number of passes
enum { MOVES_RUNS, MOVES_PILES, MOVES_PILES_OR_TOP };
enum { SPACES_WASTE_FORCED, SPACES_WASTE, SPACES_ANY, SPACES_FREE };
enum { BASE_FORCED, BASE_OPTIONAL };
enum { BUILD_ALTERNATE, BUILD_SUIT, BUILD_ANY };
enum { RESERVE_HIDDEN, RESERVE_OPEN };
enum { LAYOUT_STANDARD, LAYOUT_SMALL, LAYOUT_TWOS };

typedef struct {
    uint8_t draw, passes, moves, spaces, base_from_waste, build, reserve, layout;
} Options;

// The options, and what follows from them.
typedef struct {
    Options options;
    int packet;                // the cards turned by a draw
    int width;                 // the number of columns
    bool limited;              // whether the passes run out
    Cards suits[SUITS];        // the cards of each suit
    Cards earlier[DECK_SIZE];  // for each slot, the cards of its suit that must go up first
} Rules;

extern Rules rules;

void use_rules(const Options *options);

// The slot of the card of this suit and height.
int slot_for(int suit, int height);

int suit_of(Cards card);

// Of the cards that can go up next, those that no card needs as a place to build: every card that could be built
// on them, or on those, could go straight up instead.
Cards unneeded_cards(Cards up);

// A hash of a number: the last step of SplitMix64.
static inline uint64_t mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
}

// The next random number below `limit`, from the generator whose state is `seed`.
static inline int random_below(uint64_t *seed, int limit) { return mix(*seed += 0x9E3779B97F4A7C15) % limit; }

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline Cards lowest(Cards cards) { return cards & -cards; }
static inline Cards card_in(int slot) { return 1ULL << slot; }

// The slot of the highest card. The set must not be empty.
static inline int slot_of(Cards cards) { return 63 - __builtin_clzll(cards); }
static inline int height_of(Cards cards) { return slot_of(cards) / SUITS; }

#define FOR_EACH_CARD(card, set) for (Cards card##s_left = (set), card; (card = lowest(card##s_left)); card##s_left ^= card)
#define FOR_EACH_COLUMN(index) for (int index = 0; index < rules.width; index++)

// The cards and all their twins.
static inline Cards with_twins(Cards cards) {
    if (rules.options.build == BUILD_SUIT) return cards;
    if (rules.options.build == BUILD_ALTERNATE) return ((cards | cards >> 1) & DECK / 3) * 3;
    cards |= cards >> 2;
    return ((cards | cards >> 1) & FIRST_LANE) * 15;
}

// The cards that can be built on any of these.
static inline Cards children(Cards parents) { return with_twins(parents) >> SUITS & ~BASES; }

// The cards that can go to the foundations next, when those hold `up`.
static inline Cards next_up(Cards up) {
    Cards next = 0;
    for (int suit = 0; suit < SUITS; suit++) next |= lowest(rules.suits[suit] & ~up);
    return next;
}
