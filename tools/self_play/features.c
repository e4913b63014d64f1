// What the judge looks at: game/coach/no_peek/features.py. Each FACT_ is defined from its `SIZES`.

enum { MOST_FACTS = 128 };

static Cards built_out(Cards wanted, Cards supply) {
    Cards placed = wanted;
    while (wanted &= supply) placed |= wanted = classes(wanted) >> 4;
    return placed;
}

static Cards climbing(Cards supply) {
    Cards cards = 0;
    for (int suit = 0; suit < 4; suit++) {
        Cards gaps = suit_sets[suit] & ~supply;
        cards |= suit_sets[suit] & (gaps ^ (gaps - 1));
    }
    return cards;
}

// Cards by how soon they can be had.
typedef struct {
    Cards near, soon, far, loose, reserve, off_table, rising, rising_far;
} Supply;

static int climb(const Supply *by, Cards card) {
    static const int slow[4][5] = {{3, 3, 3, 4, 4}, {5, 5, 5, 6, 6}, {7, 7, 8, 8, 9}, {10, 10, 10, 11, 11}};
    Cards before = earlier[slot(card)] & by->off_table;
    int quickly = !(card & by->rising) + !!(before & ~by->near);
    int slowly = slow[!(card & by->rising_far) + min(2, count(before & by->reserve))][min(4, count(before & by->loose))];
    return quickly + !!(before & ~by->soon) * (slowly - quickly);  // a branch here is slower
}

static int whereabouts(const Supply *by, Cards card) {
    return !(card & by->near) + !(card & by->soon) + !(card & by->far) + !(card & by->loose) + !(card & by->off_table);
}

static int features(const View *view, const State *s, bool drawing, uint16_t *facts) {
    Cards table = table_of(s), unseen = DECK ^ (s->up | table | s->loose | s->demon), tops = 0, bottoms = 0;
    Cards undrawn = view->unseen_stock ? unseen : 0, reserve = (unseen ^ undrawn) | s->demon;
    Cards thirds[42], onwards[37];  // from each place in the talon: every third card, and all of them
    uint8_t place_of[52];
    memset(thirds + s->size, 0, 6 * sizeof(Cards)), onwards[s->size] = 0;
    for (int i = s->size; i--;)
        thirds[i] = at(s, i) | thirds[i + 3], onwards[i] = at(s, i) | onwards[i + 1], place_of[s->talon[i]] = i;
    Cards *drawn = rules.draw == 3 ? thirds : onwards, last = s->size ? at(s, s->size - 1) : 0;
    Cards near = s->size ? drawn[min(s->size, (s->cursor ? s->cursor : rules.draw) - 1)] | last : 0;
    Cards soon = s->redeals ? drawn[min(s->size, rules.draw - 1)] | last : 0;
    Cards loose = s->loose | undrawn, rising = rising_after(s->up);
    COLUMNS(i) if (s->columns[i]) tops |= lowest(s->columns[i]), bottoms |= 1ULL << slot(s->columns[i]);
    Cards wanted = children(tops);

    if (!rules.passes) near |= soon;
    Cards played = near & (rising | wanted);
    uint64_t places = 0;  // in the talon, of the cards played
    EACH(card, played) {
        int index = place_of[slot(card)];
        places |= 1ULL << index;
        if (index) soon |= at(s, index - 1);
        if (rules.draw == 3) soon |= thirds[index + 3] | thirds[index / 3 * 3 + 3];
    }
    soon |= near;
    Cards by_near = built_out(wanted, near), by_soon = built_out(wanted, soon);
    Cards far = soon | undrawn, by_far = by_soon, rising_far;
    for (;;) {
        rising_far = climbing(s->up | table | far) ^ s->up;
        by_far = built_out(by_far | classes(rising_far & (table ^ bottoms)), far);
        Cards fresh = far & s->loose & (by_far | rising_far) & ~played;
        if (!fresh || far == loose) break;
        played |= fresh;
        EACH(card, fresh) {
            int index = place_of[slot(card)];
            places |= 1ULL << index;
            if (index) far |= at(s, index - 1);
        }
        far |= thirds[slot(lowest(places)) / 3 * 3 + 3];
        if (places != lowest(places)) far |= onwards[slot(lowest(places ^ lowest(places)))];
    }
    Cards by_any = built_out(by_far, loose), by_all = built_out(by_any, loose | reserve);
    Cards housed = by_all | children(DECK ^ s->up), later = soon ^ near, moving = by_far | rising_far;
    Supply by = {near, soon, far, loose, reserve, loose | reserve, rising, rising_far};

    int n = 0;
    for (int i = 0; i < RULE_FACTS; i++) facts[n++] = rules.facts[i];
    facts[n++] = FACT_RESERVE + 2 * s->left + !!s->demon;
    facts[n++] = FACT_SPACES + 14 * min(rules.width - count(tops), 2) + s->left;
    facts[n++] = FACT_TALON + s->size;
    facts[n++] = FACT_CHOICES + 6 * count(near & rising) + min(count(near & wanted), 5);
    facts[n++] = FACT_LATER_CHOICES + 6 * count(later & rising) + min(count(later & wanted), 5);
    facts[n++] = FACT_LOCKED + min(count(loose ^ far), 19);
    facts[n++] = FACT_RISING + count(rising_far) / 2;
    facts[n++] = FACT_STUCK_TALON + min(count(s->loose & ~(far & moving)), 29);
    facts[n++] = FACT_STUCK_RESERVE + 14 * min(count(reserve & ~moving), 5) + s->left;
    facts[n++] = FACT_CHAINS + abs(2 * count(tops & DECK / 15 * 3) - count(tops));
    if (rules.passes) facts[n++] = FACT_PASSES + 13 * s->redeals + (view->unseen_stock + s->size - s->cursor + 2) / 3;
    if (undrawn) facts[n++] = FACT_UNSEEN + 45 * drawing + 9 * count(unseen & rising) + min(count(unseen & wanted), 8);

    Cards following = rising_after(s->up | rising), by_one = children(wanted & loose);
    EACH(card, s->loose & (by_soon | by_one | following | climbing(s->up | table | soon))) {
        int index = place_of[slot(card)], place = rules.passes ? (s->cursor - index + 36) % 36 : index;
        int use = !(card & rising) * (1 + !(card & wanted) * (1 + !(card & following) * (1 + !(card & by_one))));
        facts[n++] = FACT_TALON_PLACE + 5 * place + use;
    }
    EACH(card, reserve | bottoms) {
        int role = (card == s->demon) + 2 * !!(card & bottoms), height = slot(card) / 4;
        int landing = !(card & wanted) + !(card & by_near) + !(card & by_soon) + !(card & by_far) +
                      !(card & by_any) + !(card & by_all) + !(card & housed);
        Cards above = tops & classes(DECK / 15 * card << 4 & DECK);
        int company = ((classes(card) & (reserve | table)) != card) + 2 * !!(card & children(reserve));
        facts[n++] = FACT_PROSPECTS + 96 * role + 8 * climb(&by, card) + landing;
        facts[n++] = FACT_GAP + 64 * role + 8 * !!above * min(slot(lowest(above | 1ULL << 63)) / 4 - height, 7) + landing;
        facts[n++] = FACT_HEIGHT + 52 * role + 4 * height + company;
    }
    COLUMNS(i) if (s->columns[i]) {
        Cards column = s->columns[i], top = lowest(column);
        facts[n++] = FACT_TOP + 2 * climb(&by, top) + (top == column);
        facts[n++] = FACT_COLUMN + 13 * (slot(column) / 4) + slot(top) / 4;
    }
    for (int suit = 0; suit < 4; suit++) {
        Cards whole = suit_sets[suit], second = following & whole;
        facts[n++] = FACT_FOUNDATION + count(whole & s->up);
        if (second) facts[n++] = FACT_NEXT_UP + 6 * whereabouts(&by, rising & whole) + whereabouts(&by, second);
    }
    return n;
}
