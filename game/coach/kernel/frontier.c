// A binary heap of nodes, and a hash table of the states seen.
#include "frontier.h"

enum { MOST_NODES = 1 << 16, SMALL_TABLE = 1 << 13, LARGE_TABLE = 1 << 17 };
_Static_assert(MOST_STATES + MOST_PLAYS < MOST_NODES, "a search may overrun its budget by the plays of one state");

int states_used;
uint64_t states_ever;

static Node nodes[MOST_NODES];
static int64_t heap[MOST_NODES];  // from index 1, each a rank times MOST_NODES plus a node's index
static int pushed, waiting;
static bool cut_short;

// Entries from earlier searches count as empty, which saves clearing the table.
typedef struct {
    uint64_t key, search;
    Cards reach;
} Entry;

// Most searches are short, and keep to a table that fits the processor's cache. The rest overflow into the other.
static Entry small_table[SMALL_TABLE], large_table[LARGE_TABLE];
static uint64_t search;

void begin_search(const State *first) {
    search++;
    pushed = waiting = states_used = 0;
    cut_short = false;
    push(&(Node){.state = *first}, 0);
}

void count_state(void) {
    states_used++;
    states_ever++;
}

// The order of the columns does not matter. Nor, where runs slide between twins, does which run lies on which.
static uint64_t key_of(const State *state) {
    bool slides = rules.options.moves == MOVES_RUNS;
    uint64_t key = mix(state->up << 8 | state->reserve_size << 2 | state->redeals);
    if (slides) key += mix(~column_cards(state));
    FOR_EACH_COLUMN(index) {
        Cards column = state->columns[index];
        key += mix(slides && column ? slot_of(column) + 1ULL : column);
    }
    return key;
}

// The entry that holds the key, or the empty one where it belongs.
static Entry *entry_for(uint64_t key) {
    Entry *entry = &small_table[key % SMALL_TABLE];
    for (uint64_t place = key >> 32; entry->search == search && entry->key != key; place++) {
        entry = &large_table[place % LARGE_TABLE];
    }
    return entry;
}

// With limited passes, stands in an entry's reach for all the cards that a redeal would bring.
#define NEXT_PASS (1ULL << DECK_SIZE)

bool admit(const State *state) {
    Drawable cards = drawable(state);
    Cards reach = cards.this_pass | (!rules.limited ? cards.next_pass : cards.can_redeal ? NEXT_PASS : 0);
    uint64_t key = key_of(state);
    Entry *entry = entry_for(key);
    if (entry->search != search) *entry = (Entry){.key = key, .search = search};
    else if (!(reach & ~entry->reach)) return false;
    entry->reach |= reach;
    count_state();
    return true;
}

void push(const Node *node, int rank) {
    if (node->moves >= MOST_MOVES) {
        cut_short = true;
        return;
    }
    int64_t entry = (int64_t)rank * MOST_NODES + pushed;
    nodes[pushed++] = *node;
    int place = ++waiting;
    for (; place > 1 && heap[place / 2] > entry; place /= 2) heap[place] = heap[place / 2];
    heap[place] = entry;
}

const Node *pop(void) {
    int64_t first = heap[1], last = heap[waiting--];
    int place = 1;
    while (2 * place <= waiting) {
        int child = 2 * place;
        if (child < waiting && heap[child + 1] < heap[child]) child++;
        if (last < heap[child]) break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return &nodes[first & (MOST_NODES - 1)];
}

bool any_waiting(void) { return waiting > 0; }
bool was_cut_short(void) { return cut_short; }
int node_count(void) { return pushed; }
const Node *node_at(int index) { return &nodes[index]; }
int index_of(const Node *node) { return node - nodes; }

void trace(const Node *node, Plan *plan) {
    plan->state = node->state;
    plan->value = 0;
    plan->drawing = false;
    plan->moves = node->moves;
    plan->step_count = 0;
    for (const Node *at = node; at->parent; at = at->parent) plan->step_count++;
    for (int index = plan->step_count - 1; index >= 0; index--, node = node->parent) plan->steps[index] = node->step;
}

void plan_to_play(const Play *play, Plan *plan) {
    Node first = {0}, only = child_of(&first, play);
    trace(&only, plan);
}

void plan_to_draw(const State *state, Plan *plan) {
    trace(&(Node){.state = *state}, plan);
    plan->drawing = true;
}
