// Shuffles and lays out as game/engine/ does. tests/coach/kernel/ compares the two.
#include "dealing.h"

#include "casual.h"

enum { TWO = 1 };  // the rank

Cards card_numbered(int card, int base) { return card_in(slot_for(card / RANKS, (card - base + RANKS) % RANKS)); }

static void shuffle(uint64_t number, uint8_t deck[DECK_SIZE]) {
    for (int card = 0; card < DECK_SIZE; card++) deck[card] = card;
    for (int last = DECK_SIZE - 1; last > 0; last--) {
        int other = random_below(&number, last + 1), card = deck[last];
        deck[last] = deck[other];
        deck[other] = card;
    }
}

static Game lay_out(uint32_t number) {
    uint8_t deck[DECK_SIZE];
    shuffle(number, deck);
    bool twos = rules.options.layout == LAYOUT_TWOS;
    int reserve_size = MOST_RESERVE - (MOST_COLUMNS - rules.width), base = twos ? TWO : deck[reserve_size] % RANKS;
    Cards up = twos ? BASES : card_numbered(deck[reserve_size], base), cards[DECK_SIZE];
    int size = 0, dealt = 0;
    for (int place = 0; place < DECK_SIZE; place++) {
        Cards card = card_numbered(deck[place], base);
        if (!(card & up)) cards[size++] = card;
    }

    Game game = {0};
    State state = {.up = up, .reserve_size = reserve_size, .redeals = rules.limited ? rules.options.passes - 1 : 1};
    for (int place = 1; place <= reserve_size; place++) {
        game.reserve[place] = cards[dealt++];
        if (rules.options.reserve == RESERVE_OPEN) game.view.reserve[place] = game.reserve[place];
    }
    FOR_EACH_COLUMN(index) {
        Cards card = cards[dealt++];
        set_down(&state, card, card & BASES ? FOUNDATION : index);
    }
    while (size > dealt) game.stock[game.view.unseen_stock++] = slot_of(cards[--size]);
    advance(&game, &state);
    return game;
}

bool is_candidate(uint32_t number, bool needs_planning, const Budgets *budgets) {
    Game game = lay_out(number);
    bool won_casually = play_casually(&game, 0) == DECK_SIZE;
    return needs_planning ? !won_casually && play_out(&game, budgets) == DECK_SIZE : won_casually;
}
