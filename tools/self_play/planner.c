// The judge and the search for ways to an unseen card: judge.py, and `endings` in game/coach/no_peek/planner.py.

enum { MOST_NODES = 1 << 14, MOST_BUDGET = 12000, WON = 100 * SCALE };

typedef struct {
    int step, later, depth, haste;
} Costs;

static Costs costs(void) { return rules.passes ? (Costs){PRESSED} : (Costs){PATIENT}; }

typedef struct {
    State state;
    int value, steps, parent, move;
    bool drawing;
    int first_exit, last_exit;
} Node;

int16_t rows[FACTS][UNITS] __attribute__((aligned(64)));

static int afresh(const View *view, const State *s, bool drawing) {
    uint16_t facts[MOST_FACTS];
    int16_t units[UNITS] = {0};
    int value = 0;
    for (int n = features(view, s, drawing, facts); n--;)
        for (int u = 0; u < UNITS; u++) units[u] += rows[facts[n]][u];
    for (int u = 0; u < UNITS; u++) value += (units[u] > 0 ? units[u] : 0) * (u < UNITS / 2 ? 1 : -1);
    return value;
}

static uint64_t mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
}

// Searches from nearby positions meet many of the same states. New rules or a new deal start a new `era`.
static int judge(const View *view, const State *s, bool drawing) {
    static struct {
        uint64_t key;
        int value;
    } memory[1 << 13];
    uint64_t key = mix(era << 32 | view->unseen_stock << 16 | s->cursor << 8 | s->left << 3 | s->redeals << 1 | drawing);
    COLUMNS(i) key += mix(s->columns[i]);
    key = mix(mix(mix(key ^ s->up) ^ s->loose) ^ s->demon);
    typeof(*memory) *kept = &memory[key % (1 << 13)];
    if (kept->key != key) kept->key = key, kept->value = afresh(view, s, drawing);
    return kept->value;
}

// The frontier. There is one search at a time, and entries in `seen` from earlier ones count as empty.
Node nodes[MOST_NODES];
static int64_t heap[MOST_NODES];
static int search, node_count;
int waiting, used;
static struct {
    uint64_t key;
    Cards reach;
    int search;
} seen[MOST_NODES];

static void push(Node node, int rank) {
    int64_t entry = (int64_t)rank * MOST_NODES + node_count;
    int place = ++waiting;
    for (; place > 1 && heap[place / 2] > entry; place /= 2) heap[place] = heap[place / 2];
    heap[place] = entry, nodes[node_count++] = node;
}

static Node *pop(void) {
    int64_t first = heap[1], last = heap[waiting--];
    int place = 1;
    for (int child; (child = 2 * place) <= waiting; place = child) {
        child += child < waiting && heap[child + 1] < heap[child];
        if (last < heap[child]) break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return &nodes[first & (MOST_NODES - 1)];
}

static void begin(const State *root) {
    search++, node_count = waiting = used = 0;
    push((Node){*root, .parent = -1}, 0);
}

static bool admits(const State *s) {
    Cards reach = ahead_of(s) | (rules.passes ? 0 : again_of(s));
    uint64_t key = mix(s->up << 8 | s->left << 2 | s->redeals) + (rules.moves == RUNS ? mix(~table_of(s)) : 0);
    COLUMNS(i) key += mix(rules.moves == RUNS && s->columns[i] ? slot(s->columns[i]) + 1ULL : s->columns[i]);
    int place = key % MOST_NODES;
    while (seen[place].search == search && seen[place].key != key) place = (place + 1) % MOST_NODES;
    if (seen[place].search != search) seen[place].search = search, seen[place].key = key, seen[place].reach = 0;
    else if (!(reach & ~seen[place].reach)) return false;
    seen[place].reach |= reach, used++;
    return true;
}

// What `endings` found: the best few, best first, and the plan to follow.
enum { KEPT = 24 };
Node found[KEPT + 1], best, furthest;
int found_count;

static void keep(Node ending) {
    int place = found_count;
    for (; place && found[place - 1].value < ending.value; place--) found[place] = found[place - 1];
    found[place] = ending, found_count = min(found_count + 1, KEPT);
}

static int remaining(const State *s) { return s->size + s->left - 4 * count(s->up); }

// Whether there is a way on. If not, `best` is a win or the game is lost.
bool endings(const View *view, int budget) {
    static int exits[MOST_NODES * 8];
    Node likeliest = furthest = (Node){view->root, -WON, .parent = -1};
    Play plays[MOST_PLAYS];
    int exit_count = found_count = 0;
#define WORTH(s, drawing) (judge(view, s, drawing) + costs().haste * (count((s)->up) - (s)->size))
    for (begin(&view->root); waiting && used < (found_count ? budget : min(budget * PERSISTENCE, MOST_BUDGET));) {
        Node *node = pop(), *parent = node->parent < 0 ? NULL : &nodes[node->parent];
        if (view->unseen_stock) {
            used++;
            Node ending = *node;
            ending.value = WORTH(&node->state, true) - costs().step * node->steps, ending.drawing = true;
            keep(ending);
        }
        node->first_exit = exit_count;
        for (Play *play = plays, *end = successors(view, plays, &node->state); play < end; play++) {
            const State *s = &play->state;
            bool turns_up = !s->demon && s->left < view->root.left, could_wait = false;
            if (turns_up) exits[exit_count++] = play->move;
            if (turns_up && parent)
                for (int i = parent->first_exit; i < parent->last_exit; i++) could_wait |= exits[i] == play->move;
            if (could_wait) continue;
            if (s->up == DECK) return best = (Node){*s, WON, .parent = node - nodes, .move = play->move}, false;
            if (!admits(s)) continue;
            Node child = {*s, WORTH(s, false), node->steps + play->steps, node - nodes, play->move};
            if (turns_up) {
                child.value -= costs().step * child.steps;
                keep(child);
                continue;
            }
            push(child, costs().depth * child.steps - child.value);
            if (remaining(s) >= remaining(&node->state)) continue;
            if (child.value > likeliest.value) likeliest = child;
            if (remaining(s) < remaining(&furthest.state)) furthest = child;
        }
        node->last_exit = exit_count;
    }
    best = found_count ? found[0] : likeliest;
    return found_count || (waiting && likeliest.steps);
}

// Stands in for the solver, in a view with no unseen card. With only the columns left, every card goes up.
bool wins(const View *view, int budget) {
    Play plays[MOST_PLAYS];
    for (begin(&view->root); waiting && used < budget;) {
        const State *from = &pop()->state;
        if (!from->size && !from->left) return true;
        for (Play *play = plays, *end = successors(view, plays, from); play < end; play++) {
            const State *s = &play->state;
            if (admits(s)) push((Node){*s}, 2 * s->size + 8 * s->left - count(s->up));
        }
    }
    return false;
}
