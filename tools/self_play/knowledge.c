// The known cards and their plays: game/coach/no_peek/knowledge.py and game/solver/bits.py, name for name.

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t Cards;

#define DECK ((1ULL << 52) - 1)
#define BASES 15ULL
#define EACH(card, set) for (Cards rest = (set), card; (card = lowest(rest)); rest ^= card)
#define COLUMNS(index) for (int index = 0; index < rules.width; index++)

enum { FOUNDATION = -1, SURFACE = -2, MOST_PLAYS = 160 };
enum { RUNS, PILES, PILES_OR_TOP };
enum { WASTE_FORCED, WASTE, ANY, FREE };

typedef struct {
    int draw, passes, moves, spaces, base_forced, twins, open_reserve, twos, width;  // no limit is 0 passes
    int facts[RULE_FACTS];
} Rules;

typedef struct {
    Cards columns[4], up, loose, demon;  // `loose` is the talon as a set
    uint8_t talon[36], size, cursor, redeals, left;
} State;

typedef struct {
    State root;
    Cards demons[14];
    int unseen_stock;
} View;

typedef struct {
    State state;
    int move, steps;  // `move` tells one play from another
} Play;

static Rules rules;
static uint64_t era;
static Cards suit_sets[4], earlier[52];

static int min(int a, int b) { return a < b ? a : b; }
static int count(Cards cards) { return __builtin_popcountll(cards); }
static int slot(Cards cards) { return 63 - __builtin_clzll(cards); }  // of the highest
static Cards lowest(Cards cards) { return cards & -cards; }
static Cards at(const State *s, int index) { return 1ULL << s->talon[index]; }
static Cards table_of(const State *s) { return s->columns[0] | s->columns[1] | s->columns[2] | s->columns[3]; }
static int index_of(const State *s, Cards card) { return (uint8_t *)memchr(s->talon, slot(card), 36) - s->talon; }

void use_rules(const Rules *chosen) {
    static const int lanes[] = {0, 2, 3, 1};
    rules = *chosen, era++;
    for (int suit = 0; suit < 4; suit++) {
        suit_sets[suit] = 0;
        for (int height = 0; height < 13; height++) {
            int place = 4 * height + (lanes[suit] ^ (rules.twins == 2 && height % 2 ? 2 : 0));
            earlier[place] = suit_sets[suit];
            suit_sets[suit] |= 1ULL << place;
        }
    }
}

static Cards classes(Cards cards) {
    if (rules.twins == 1) return cards;
    if (rules.twins == 2) return ((cards | cards >> 1) & DECK / 3) * 3;
    cards |= cards >> 2;
    return ((cards | cards >> 1) & DECK / 15) * 15;
}

static Cards children(Cards parents) { return classes(parents) >> 4 & ~BASES; }

static Cards rising_after(Cards up) {
    Cards rising = 0;
    for (int suit = 0; suit < 4; suit++) rising |= lowest(suit_sets[suit] & ~up);
    return rising;
}

static int space_in(const State *s) {
    COLUMNS(index) if (!s->columns[index]) return index;
    return -1;
}

static Cards every(const State *s, int first, int stride) {
    Cards cards = 0;
    for (int index = first; index < s->size; index += stride) cards |= at(s, index);
    return cards;
}

static Cards ahead_of(const State *s) {
    return s->size ? every(s, (s->cursor ? s->cursor : rules.draw) - 1, rules.draw) | at(s, s->size - 1) : 0;
}

static Cards again_of(const State *s) {
    return s->size && s->redeals ? every(s, rules.draw - 1, rules.draw) | at(s, s->size - 1) : 0;
}

static Cards lift_demon(const View *view, State *s) {
    Cards card = s->demon;
    s->demon = view->demons[--s->left];
    return card;
}

static Cards lift_waste(State *s) {
    Cards card = at(s, --s->cursor);
    memmove(s->talon + s->cursor, s->talon + s->cursor + 1, --s->size - s->cursor);
    s->loose ^= card;
    return card;
}

static void set_down(State *s, Cards cards, int to) { *(to == FOUNDATION ? &s->up : &s->columns[to]) |= cards; }

static void settle(const View *view, State *s) {
    for (;;) {
        Cards top = s->cursor ? at(s, s->cursor - 1) : 0;
        int space = rules.spaces == FREE ? -1 : space_in(s);
        bool takes_waste = space >= 0 && !s->left && rules.spaces == WASTE_FORCED;
        if (s->demon & BASES) set_down(s, lift_demon(view, s), FOUNDATION);
        else if (space >= 0 && s->demon) set_down(s, lift_demon(view, s), space);
        else if (top && (takes_waste || (top & BASES && rules.base_forced)))
            set_down(s, lift_waste(s), top & BASES ? FOUNDATION : space);
        else return;
    }
}

// Each of these adds plays at `next`, and returns the place after them.

static Play *put(const View *view, Play *next, const State *lifted, Cards cards, int to) {
    *next = (Play){*lifted, 8 * slot(cards) + to - SURFACE, 1};
    if (to != SURFACE) set_down(&next->state, cards, to);
    settle(view, &next->state);
    return next + 1;
}

static Play *carry(const View *view, Play *next, State s, int source, Cards run, int to) {
    s.columns[source] ^= run;
    return put(view, next, &s, run, to);
}

static Play *place(const View *view, Play *next, const State *lifted, Cards card, Cards rising, int space) {
    COLUMNS(to) if (card & children(lowest(lifted->columns[to]))) next = put(view, next, lifted, card, to);
    if (card & rising) next = put(view, next, lifted, card, FOUNDATION);
    return space >= 0 && card > BASES ? put(view, next, lifted, card, space) : next;
}

static Play *slide(const View *view, Play *next, const State *s, int source, Cards card, int to, Cards rising) {
    Cards column = s->columns[source], run = column & (2 * card - 1), uncovered = lowest(column ^ run);
    if (run == column || (rules.moves == PILES_OR_TOP && run == card)) return carry(view, next, *s, source, run, to);
    if (rules.moves != RUNS || !(uncovered & rising)) return next;
    carry(view, next, *s, source, run, to);
    carry(view, next, next->state, source, uncovered, FOUNDATION);
    next->move = -(8 * slot(card) + to), next->steps = 2;
    return next + 1;
}

static Play *from_talon(const View *view, Play *next, const State *s, Cards rising, Cards wanted, int space) {
    Cards ahead = ahead_of(s), again = view->unseen_stock ? 0 : again_of(s), reach = ahead | again;
    Cards taken = space >= 0 && rules.spaces == WASTE_FORCED ? DECK : rules.base_forced ? BASES : 0;
    if (space >= 0) wanted = ~BASES;
    if (reach & taken) {
        reach = 0;
        for (int index = 0; index < s->size && !(reach & taken); index++) reach |= at(s, index) & ahead;
        for (int index = 0; index < s->size && !(reach & taken); index++) reach |= at(s, index) & again;
    }
    EACH(card, reach & (rising | wanted)) {
        State drawn = *s;
        drawn.cursor = index_of(s, card) + 1;
        drawn.redeals -= rules.passes && !(card & ahead);
        if (card & taken) next = put(view, next, &drawn, card, SURFACE);
        else next = place(view, next, &drawn, lift_waste(&drawn), rising, space);
    }
    return next;
}

static Play *successors(const View *view, Play *next, const State *s) {
    Cards rising = rising_after(s->up), fitting[4], wanted = 0;
    int space = space_in(s);
    COLUMNS(to) wanted |= fitting[to] = children(lowest(s->columns[to]));
    next = from_talon(view, next, s, rising, wanted, space);
    if (s->demon & (space >= 0 ? DECK : rising | wanted)) {
        State lifted = *s;
        next = place(view, next, &lifted, lift_demon(view, &lifted), rising, space);
    }
    COLUMNS(source) {
        Cards column = s->columns[source], top = lowest(column);
        if (top & rising) next = carry(view, next, *s, source, top, FOUNDATION);
        COLUMNS(to) if (column & fitting[to]) next = slide(view, next, s, source, column & fitting[to], to, rising);
        if (space < 0 || rules.spaces < ANY || rules.moves == PILES) continue;
        EACH(card, rules.moves == RUNS ? column : top)
            if (column >= 2 * card) next = carry(view, next, *s, source, column & (2 * card - 1), space);
    }
    return next;
}
