// The tables that follow from a choice of rules.
#include "cards.h"

Rules rules;

int slot_for(int suit, int height) {
    static const int lanes[SUITS] = {0, 2, 3, 1};  // clubs lie beside spades, and diamonds beside hearts
    bool swapped = rules.options.build == BUILD_ALTERNATE && height % 2;
    return SUITS * height + (lanes[suit] ^ (swapped ? 2 : 0));
}

int suit_of(Cards card) {
    int suit = 0;
    while (!(rules.suits[suit] & card)) suit++;
    return suit;
}

void use_rules(const Options *options) {
    rules.options = *options;
    rules.packet = options->draw == DRAW_THREE ? 3 : 1;
    rules.width = options->layout == LAYOUT_SMALL ? MOST_COLUMNS - 1 : MOST_COLUMNS;
    rules.limited = options->passes != UNLIMITED;
    for (int suit = 0; suit < SUITS; suit++) {
        rules.suits[suit] = 0;
        for (int height = 0; height < RANKS; height++) {
            int slot = slot_for(suit, height);
            rules.earlier[slot] = rules.suits[suit];
            rules.suits[suit] |= card_in(slot);
        }
    }
}

Cards unneeded_cards(Cards up) {
    if (rules.options.build == BUILD_SUIT) return next_up(up);
    Cards unneeded = 0;
    FOR_EACH_CARD(card, next_up(up)) {
        Cards builders = children(card) | children(children(card)), needed = 0;
        FOR_EACH_CARD(builder, builders) needed |= rules.earlier[slot_of(builder)];
        if (!(needed & ~up)) unneeded |= card;
    }
    return unneeded;
}
