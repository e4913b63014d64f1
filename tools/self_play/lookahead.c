// Trying the best plans against the reserve's next card: `chance_after` and `planning` in planner.py.

// Squaring stands in for `exp`, whose last digit depends on the library.
static double chance(double value) {
    double x = -value / SCALE / 4096, odds_against = 1 + x + x * x / 2 + x * x * x / 6;
    for (int i = 0; i < 12; i++) odds_against *= odds_against;
    return 1 / (1 + odds_against);
}

static int whole_chance(int value) { return __builtin_lrint(CERTAIN * chance(value)); }

static bool fills(const State *s) { return rules.spaces != FREE && space_in(s) >= 0; }

static Cards fitting(const State *s, int to) {
    return to == FOUNDATION ? rising_after(s->up) : s->columns[to] ? children(lowest(s->columns[to])) : DECK ^ BASES;
}

typedef struct {
    int values[52], tries[52];
    Cards homeless, trying;
} Replies;

static void reply(const View *view, Replies *replies, Cards card, State s, int cost) {
    settle(view, &s);
    int value = judge(view, &s, false) - cost, i = slot(card);
    if (card & replies->homeless || value > replies->values[i]) replies->values[i] = value;
    replies->homeless &= ~card;
    if (++replies->tries[i] >= TRIES_A_CARD) replies->trying &= ~card;
}

static int chance_with[52];  // each card, as the last `chance_after` found it

double chance_after(const View *view, const Node *ending, int budget) {
    State root = ending->state;
    Cards unseen = DECK ^ (root.up | table_of(&root) | root.loose);
    Replies replies = {.homeless = unseen, .trying = unseen};
    Play plays[MOST_PLAYS];
    for (begin(&root); waiting && replies.trying;) {
        Node *node = pop(), *parent = node->parent < 0 ? NULL : &nodes[node->parent];
        Cards cards = replies.trying;
        State s = node->state;
        int cost = costs().step * ending->steps + costs().later * node->steps;
        if (fills(&s)) {
            EACH(card, parent ? cards & ~BASES : cards) s.demon = card, reply(view, &replies, card, s, cost);
            continue;
        }
        for (int to = FOUNDATION; to < rules.width; to++)
            EACH(card, cards & fitting(&s, to) & ~(parent ? fitting(&parent->state, to) : 0)) {
                State placed = s;
                placed.left--, placed.demon = 0;
                set_down(&placed, card, to);
                reply(view, &replies, card, placed, cost);
            }
        if (used >= (replies.homeless ? 2 * budget : budget)) continue;
        for (Play *play = plays, *end = successors(view, plays, &s); play < end; play++) {
            if (!admits(&play->state)) continue;
            Node child = {play->state, judge(view, &play->state, false), node->steps + play->steps, node - nodes};
            push(child, costs().depth * child.steps - child.value);
        }
    }
    int total = 0, hopes = 0;
    memset(chance_with, 0, sizeof chance_with);
    EACH(card, unseen ^ replies.homeless) total += chance_with[slot(card)] = whole_chance(replies.values[slot(card)]);
    EACH(card, used >= 2 * budget ? replies.homeless : 0) {
        root.demon = card;
        int hope = whole_chance(judge(view, &root, false));
        hopes += hope, chance_with[slot(card)] = hope / 2;
    }
    return (double)(total + hopes / 2) / count(unseen);
}

// After `endings`: the plan to follow. Unlike the Python, this never asks the solver.
static Node chosen_plan(const View *view, int finalists, int budget) {
    Node plan = best;
    int n = 0;
    for (; n < min(found_count, finalists) && found[n].value >= best.value - FINALISTS_MARGIN; n++)
        if (!found[n].state.left) return plan;
    if (n < 2 || view->unseen_stock) return plan;
    double highest = -1;
    for (int i = 0; i < n; i++) {
        double value = chance_after(view, &found[i], min(budget, budget * FULL_REPLIES / n));
        if (value > highest) highest = value, plan = found[i];
    }
    return plan;
}
