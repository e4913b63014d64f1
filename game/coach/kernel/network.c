// Runs the networks, and remembers their latest answers.
#include "network.h"

enum { REMEMBERED = 1 << 13 };

static int16_t weights[NETWORKS][FACTS][MOST_UNITS] __attribute__((aligned(64)));

// Searches from nearby positions meet many of the same states.
static struct {
    uint64_t key;
    int value;
} remembered[REMEMBERED];

void set_weights(int network, const uint8_t *characters) {
    for (int fact = 0; fact < FACTS; fact++) {
        for (int unit = 0; unit < units_of(network); unit++) weights[network][fact][unit] = *characters++ - ZERO_WEIGHT;
    }
    for (int index = 0; index < REMEMBERED; index++) remembered[index].key = 0;
}

// Inlined with a constant `network`, so that the compiler can keep the units in vector registers.
static inline __attribute__((always_inline)) int run_network(int network, const Facts *facts) {
    typedef int16_t Vector __attribute__((vector_size(16), may_alias));
    enum { LANES = sizeof(Vector) / sizeof(int16_t) };
    const int vectors = units_of(network) / LANES;
    Vector sums[MOST_UNITS / LANES] = {0}, balance = {0};
    for (int index = 0; index < facts->size; index++) {
        const Vector *row = (const Vector *)weights[network][facts->list[index]];
        for (int part = 0; part < vectors; part++) sums[part] += row[part];
    }
    for (int part = 0; part < vectors; part++) {
        Vector rectified = sums[part] & (sums[part] > 0);
        balance += part < vectors / 2 ? rectified : -rectified;
    }
    int value = 0;
    for (int lane = 0; lane < LANES; lane++) value += balance[lane];
    return value;
}

// A hash of everything that the facts depend on.
static uint64_t key_of(const View *view, const State *state, bool drawing) {
    uint64_t options, talon[TALON_ROOM / 8];
    __builtin_memcpy(&options, &rules.options, sizeof options);
    __builtin_memcpy(talon, state->talon, sizeof talon);
    uint64_t counts = view->unseen_stock << 16 | state->waste_size << 8 | state->reserve_size << 3 | state->redeals << 1 | drawing;
    uint64_t key = mix(mix(options) ^ counts);
    FOR_EACH_COLUMN(index) key += mix(state->columns[index]);
    for (int part = 0; part < TALON_ROOM / 8; part++) key += mix(talon[part] ^ mix(part + 1));
    return mix(mix(mix(key ^ state->up) ^ state->talon_cards) ^ state->reserve_top);
}

int evaluate(const View *view, const State *state, bool drawing) {
    uint64_t key = key_of(view, state, drawing);
    int index = key % REMEMBERED;
    if (remembered[index].key != key) {
        Facts facts;
        describe(view, state, drawing, &facts);
        remembered[index].key = key;
        remembered[index].value = rules.limited ? run_network(LIMITED, &facts) : run_network(ROUND, &facts);
    }
    return remembered[index].value;
}

// The logistic function. Repeated squaring stands in for `exp`, whose last digit depends on the library.
double share_won(double value) {
    enum { SQUARINGS = 12 };
    double x = -value / SCALE / (1 << SQUARINGS), odds_against = 1 + x + x * x / 2 + x * x * x / 6;
    for (int done = 0; done < SQUARINGS; done++) odds_against *= odds_against;
    return 1 / (1 + odds_against);
}

int chance_of(int value) { return (int)__builtin_rint(CERTAIN * share_won(value)); }
