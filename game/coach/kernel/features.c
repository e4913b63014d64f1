// Works out a state's facts. Most of them say how far a card is from moving, which depends on how soon the
// talon's cards can be had.
#include "features.h"

// What the facts are read from.
typedef struct {
    Cards table, tops, bottoms;  // of the columns
    Cards unseen, undrawn;       // all that is unseen, and the same if some of it is in the stock
    Cards reserve;               // once the stock has been seen, the unseen cards are known to be here

    // The talon's cards, by how soon they can be had. Each set includes the one before.
    Cards near;   // drawing brings them to the top
    Cards soon;   // it would after one play
    Cards far;    // it would if every card that came within reach with somewhere to go were played
    Cards loose;  // all of them

    // The cards that have a place on a column: now, or once it is built down with near cards, and so on.
    Cards wanted, by_near, by_soon, by_far, by_loose;
    Cards by_all;  // with the reserve's cards too
    Cards housed;  // some parent has not gone up

    // The cards that can go up: now, after those, or with the help of the columns and the far cards.
    Cards rising, following, rising_far;

    uint8_t talon_index[DECK_SIZE];  // by slot
} Survey;

// The cards that would have a place if the columns were built down with cards from the supply.
static Cards built_down(Cards wanted, Cards supply) {
    Cards placed = wanted;
    while (wanted & supply) {
        wanted = with_twins(wanted & supply) >> SUITS;
        placed |= wanted;
    }
    return placed;
}

// The cards whose turn to go up would come if those of the supply went up in theirs.
static Cards built_up(Cards supply) {
    Cards cards = 0;
    for (int suit = 0; suit < SUITS; suit++) {
        Cards gaps = rules.suits[suit] & ~supply;
        cards |= rules.suits[suit] & (gaps ^ (gaps - 1));
    }
    return cards;
}

// From each place in the talon on: every third card, and every card.
typedef struct {
    Cards thirds[TALON_PLACES + 6], all[TALON_PLACES + 1];
} Tails;

static int next_packet(int index) { return index / 3 * 3 + 3; }

// Finds the near and the soon cards. A play uncovers the card beneath it, and when drawing three it also moves
// the later packets on by one.
static void survey_near(const State *state, const Tails *tails, Survey *survey) {
    int size = state->talon_size, top = (state->waste_size ? state->waste_size : rules.packet) - 1;
    const Cards *drawn = rules.packet == 3 ? tails->thirds : tails->all;
    Cards last = size ? talon_card(state, size - 1) : 0;
    Cards near = drawn[min(size, top)] | last;
    Cards soon = state->redeals ? drawn[min(size, rules.packet - 1)] | last : 0;
    if (!rules.limited) near |= soon;
    FOR_EACH_CARD(card, near & (survey->rising | survey->wanted)) {
        int index = survey->talon_index[slot_of(card)];
        if (index) soon |= talon_card(state, index - 1);
        if (rules.packet == 3) soon |= tails->thirds[index + 3] | tails->thirds[next_packet(index)];
    }
    survey->near = near;
    survey->soon = soon | near;
    survey->by_near = built_down(survey->wanted, survey->near);
    survey->by_soon = built_down(survey->wanted, survey->soon);
}

// Finds the far cards, by playing all that has somewhere to go until nothing new comes within reach.
static void survey_far(const State *state, const Tails *tails, Survey *survey) {
    Cards played = survey->near & (survey->rising | survey->wanted);
    Cards far = survey->soon | survey->undrawn, by_far = survey->by_soon, rising_far;
    uint64_t places = 0;  // a bit for the index of each card played
    FOR_EACH_CARD(card, played) places |= 1ULL << survey->talon_index[slot_of(card)];
    for (;;) {
        rising_far = built_up(state->up | survey->table | far) ^ state->up;
        by_far = built_down(by_far | with_twins(rising_far & (survey->table ^ survey->bottoms)), far);
        Cards fresh = far & state->talon_cards & (by_far | rising_far) & ~played;
        if (!fresh || far == survey->loose) break;
        played |= fresh;
        FOR_EACH_CARD(card, fresh) {
            int index = survey->talon_index[slot_of(card)];
            places |= 1ULL << index;
            if (index) far |= talon_card(state, index - 1);
        }
        far |= tails->thirds[next_packet(__builtin_ctzll(places))];
        uint64_t later_places = places & (places - 1);  // beyond two plays, any card can be brought to the top
        if (later_places) far |= tails->all[__builtin_ctzll(later_places)];
    }
    survey->far = far;
    survey->by_far = by_far;
    survey->rising_far = rising_far;
}

static void survey_state(const View *view, const State *state, Survey *survey) {
    survey->table = column_cards(state);
    survey->tops = survey->bottoms = 0;
    FOR_EACH_COLUMN(index) {
        if (!state->columns[index]) continue;
        survey->tops |= lowest(state->columns[index]);
        survey->bottoms |= card_in(slot_of(state->columns[index]));
    }
    survey->unseen = DECK ^ (state->up | survey->table | state->talon_cards | state->reserve_top);
    survey->undrawn = view->unseen_stock ? survey->unseen : 0;
    survey->reserve = (survey->unseen ^ survey->undrawn) | state->reserve_top;
    survey->loose = state->talon_cards | survey->undrawn;
    survey->wanted = children(survey->tops);
    survey->rising = next_up(state->up);
    survey->following = next_up(state->up | survey->rising);

    Tails tails;
    for (int beyond = 0; beyond < 6; beyond++) tails.thirds[state->talon_size + beyond] = 0;
    tails.all[state->talon_size] = 0;
    for (int index = state->talon_size - 1; index >= 0; index--) {
        tails.thirds[index] = talon_card(state, index) | tails.thirds[index + 3];
        tails.all[index] = talon_card(state, index) | tails.all[index + 1];
        survey->talon_index[state->talon[index]] = index;
    }
    survey_near(state, &tails, survey);
    survey_far(state, &tails, survey);
    survey->by_loose = built_down(survey->by_far, survey->loose);
    survey->by_all = built_down(survey->by_loose, survey->loose | survey->reserve);
    survey->housed = survey->by_all | children(DECK ^ state->up);
}

// How much stands between a card and its foundation, from 0 to CLIMBS - 1.
static int climb(const Survey *survey, Cards card) {
    // For a card that needs more than the soon cards. The rows: far cards will do, loose ones will, one card of
    // the reserve must go up first, more must. The columns: how many cards of the talon must go up first.
    static const int slow_climbs[4][5] = {{3, 3, 3, 4, 4}, {5, 5, 5, 6, 6}, {7, 7, 8, 8, 9}, {10, 10, 10, 11, 11}};
    Cards before = rules.earlier[slot_of(card)] & (survey->loose | survey->reserve);
    int hindrance = !(card & survey->rising_far) + min(2, count(before & survey->reserve));
    int slow = slow_climbs[hindrance][min(4, count(before & survey->loose))];
    int quick = !(card & survey->rising) + !!(before & ~survey->near);
    return before & ~survey->soon ? slow : quick;
}

// How much stands between a card and a place on a column, from 0 to LANDINGS - 1.
static int landing(const Survey *survey, Cards card) {
    return !(card & survey->wanted) + !(card & survey->by_near) + !(card & survey->by_soon) + !(card & survey->by_far) +
           !(card & survey->by_loose) + !(card & survey->by_all) + !(card & survey->housed);
}

// Near, soon, far, loose, in the reserve or in a column: from 0 to WHEREABOUTS - 1.
static int whereabouts(const Survey *survey, Cards card) {
    return !(card & survey->near) + !(card & survey->soon) + !(card & survey->far) + !(card & survey->loose) +
           !(card & (survey->loose | survey->reserve));
}

// Each of the functions below writes facts at `next`, and returns the place after them.

static uint16_t *describe_rules(uint16_t *next) {
    *next++ = FACT_DRAW_RULE + rules.options.draw;
    *next++ = FACT_PASSES_RULE + rules.options.passes;
    *next++ = FACT_MOVES_RULE + rules.options.moves;
    *next++ = FACT_SPACES_RULE + rules.options.spaces;
    *next++ = FACT_BASE_RULE + rules.options.base_from_waste;
    *next++ = FACT_BUILD_RULE + rules.options.build;
    *next++ = FACT_RESERVE_RULE + rules.options.reserve;
    *next++ = FACT_LAYOUT_RULE + rules.options.layout;
    return next;
}

// How many of the cards can go up, and how many can be built, as one number.
static int choices(const Survey *survey, Cards cards, int most_built) {
    return (most_built + 1) * count(cards & survey->rising) + min(count(cards & survey->wanted), most_built);
}

static uint16_t *describe_totals(const View *view, const State *state, bool drawing, const Survey *survey, uint16_t *next) {
    Cards moving = survey->by_far | survey->rising_far;
    Cards first_chain = FIRST_LANE * 3;  // where colours alternate, a column keeps to one pair of lanes
    int packets_left = (view->unseen_stock + state->talon_size - state->waste_size + 2) / 3;
    *next++ = FACT_RESERVE + 2 * state->reserve_size + !!state->reserve_top;
    *next++ = FACT_SPACES + RESERVE_SIZES * min(rules.width - count(survey->tops), 2) + state->reserve_size;
    *next++ = FACT_TALON + state->talon_size;
    *next++ = FACT_CHOICES + choices(survey, survey->near, 5);
    *next++ = FACT_LATER_CHOICES + choices(survey, survey->soon ^ survey->near, 5);
    *next++ = min(FACT_LOCKED + count(survey->loose ^ survey->far), LAST_FACT_LOCKED);
    *next++ = FACT_RISING + count(survey->rising_far) / 2;
    *next++ = min(FACT_STUCK_TALON + count(state->talon_cards & ~(survey->far & moving)), LAST_FACT_STUCK_TALON);
    *next++ = FACT_STUCK_RESERVE + RESERVE_SIZES * min(count(survey->reserve & ~moving), 5) + state->reserve_size;
    *next++ = FACT_CHAINS + __builtin_abs(2 * count(survey->tops & first_chain) - count(survey->tops));
    if (rules.limited) *next++ = FACT_PASSES + 13 * state->redeals + packets_left;
    if (survey->undrawn) *next++ = FACT_UNSEEN + 5 * 9 * drawing + choices(survey, survey->unseen, 8);
    return next;
}

// Where the talon's useful cards lie. With limited passes, that is counted from the top of the waste.
static uint16_t *describe_talon(const State *state, const Survey *survey, uint16_t *next) {
    Cards by_one = children(survey->wanted & survey->loose);
    Cards useful = survey->by_soon | by_one | survey->following | built_up(state->up | survey->table | survey->soon);
    Cards playable = survey->rising | survey->wanted;
    FOR_EACH_CARD(card, state->talon_cards & useful) {
        int index = survey->talon_index[slot_of(card)];
        int place = rules.limited ? (state->waste_size - index + TALON_PLACES) % TALON_PLACES : index;
        int use = !(card & survey->rising) + !(card & playable) + !(card & (playable | survey->following)) +
                  !(card & (playable | survey->following | by_one));
        *next++ = FACT_TALON_PLACE + USES * place + use;
    }
    return next;
}

// The cards that have to move before the game is won: the reserve's, and the bottom of each column.
static uint16_t *describe_waiting_cards(const State *state, const Survey *survey, uint16_t *next) {
    Cards in_play = survey->reserve | survey->table, fits_reserve = children(survey->reserve);
    FOR_EACH_CARD(card, survey->reserve | survey->bottoms) {
        int role = (card == state->reserve_top) + 2 * !!(card & survey->bottoms);
        int height = height_of(card), its_landing = landing(survey, card);
        Cards tops_above = survey->tops & with_twins(FIRST_LANE * card << SUITS & DECK);
        int gap = tops_above ? min(height_of(lowest(tops_above)) - height, GAPS - 1) : 0;
        int company = ((with_twins(card) & in_play) != card) + 2 * !!(card & fits_reserve);
        *next++ = FACT_PROSPECTS + (role * CLIMBS + climb(survey, card)) * LANDINGS + its_landing;
        *next++ = FACT_GAP + (role * GAPS + gap) * LANDINGS + its_landing;
        *next++ = FACT_HEIGHT + (role * RANKS + height) * 4 + company;
    }
    return next;
}

static uint16_t *describe_piles(const State *state, const Survey *survey, uint16_t *next) {
    FOR_EACH_COLUMN(index) {
        Cards column = state->columns[index], top = lowest(column);
        if (!column) continue;
        *next++ = FACT_TOP + 2 * climb(survey, top) + (top == column);
        *next++ = FACT_COLUMN + RANKS * height_of(column) + height_of(top);
    }
    for (int suit = 0; suit < SUITS; suit++) {
        Cards first = survey->rising & rules.suits[suit], second = survey->following & rules.suits[suit];
        *next++ = FACT_FOUNDATION + count(state->up & rules.suits[suit]);
        if (second) *next++ = FACT_NEXT_UP + WHEREABOUTS * whereabouts(survey, first) + whereabouts(survey, second);
    }
    return next;
}

void describe(const View *view, const State *state, bool drawing, Facts *facts) {
    Survey survey;
    survey_state(view, state, &survey);
    uint16_t *next = describe_rules(facts->list);
    next = describe_totals(view, state, drawing, &survey, next);
    next = describe_talon(state, &survey, next);
    next = describe_waiting_cards(state, &survey, next);
    next = describe_piles(state, &survey, next);
    facts->size = next - facts->list;
}
