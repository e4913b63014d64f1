// Every legal move takes one random number, in the order of the engine's `legal_moves`. Changing that order or any
// constant changes the grades of deals.
#include "casual.h"

// How much the player likes a move, before a whim is added. It makes no move that gets nowhere.
enum {
    DRAWING = 1,
    WASTE_TO_COLUMN = 40,
    UNCOVERING = 50,  // a card that can go up
    WASTE_UP = 70,
    COLUMN_UP = 70,
    EMPTYING = 80,    // a column
    RESERVE_TO_COLUMN = 100,
    RESERVE_UP = 120,
};

enum {
    WHIMS = 30,
    OVERLOOKED = 15,   // the percentage of chances to build from the waste
    IDLE_PASSES = 3,   // after so many it gives up, and in the last it overlooks nothing
    GAME_STATES = 40,  // a game takes about as long as searching so many
};

// The best move so far in one turn. No card means a draw.
typedef struct {
    const State *state;
    uint32_t *seed;
    bool careful;
    Cards card;
    int to, appeal;
} Choice;

static int next_luck(uint32_t *seed) {
    *seed = (*seed * 1103515245 + 12345) & INT32_MAX;
    return *seed >> 16;
}

static void consider(Choice *choice, Cards card, int to, int liking) {
    int luck = next_luck(choice->seed), appeal = liking + luck % WHIMS;
    bool overlooked = liking == WASTE_TO_COLUMN && !choice->careful && luck / WHIMS % 100 < OVERLOOKED;
    if (!liking || overlooked || appeal <= choice->appeal) return;
    choice->card = card;
    choice->to = to;
    choice->appeal = appeal;
}

// Considers each place for the top card of the reserve or the waste.
static void consider_top(Choice *choice, Cards card, bool fills_spaces, int liking_up, int liking_column) {
    if (card & next_up(choice->state->up)) consider(choice, card, FOUNDATION, liking_up);
    FOR_EACH_COLUMN(to) {
        Cards column = choice->state->columns[to];
        Cards fitting = column ? children(lowest(column)) : fills_spaces ? ~BASES : 0;
        if (card & fitting) consider(choice, card, to, liking_column);
    }
}

// Considers each move from one column to another.
static void consider_slides(Choice *choice, Cards column) {
    Cards bottom = card_in(slot_of(column)), liftable = column;
    if (rules.options.moves == MOVES_PILES) liftable = bottom;
    if (rules.options.moves == MOVES_PILES_OR_TOP) liftable = bottom | lowest(column);
    bool fills_spaces = rules.options.spaces == SPACES_ANY || rules.options.spaces == SPACES_FREE;

    FOR_EACH_COLUMN(to) {
        Cards target = choice->state->columns[to];
        Cards movers = liftable & (target ? children(lowest(target)) : fills_spaces ? ~bottom : 0);
        while (movers) {
            Cards card = card_in(slot_of(movers)), uncovered = lowest(column & ~(2 * card - 1));
            int liking = !uncovered ? EMPTYING : uncovered & next_up(choice->state->up) ? UNCOVERING : 0;
            consider(choice, card, to, liking);
            movers ^= card;
        }
    }
}

static Choice choose_move(const State *state, uint32_t *seed, bool careful) {
    Choice choice = {.state = state, .seed = seed, .careful = careful};
    if (state->waste_size < state->talon_size || (state->waste_size && state->redeals)) {
        next_luck(seed);
        choice.appeal = DRAWING;
    }
    consider_top(&choice, state->reserve_top, rules.options.spaces == SPACES_FREE, RESERVE_UP, RESERVE_TO_COLUMN);
    consider_top(&choice, waste_top(state), rules.options.spaces != SPACES_WASTE_FORCED, WASTE_UP, WASTE_TO_COLUMN);
    FOR_EACH_COLUMN(index) {
        Cards top = lowest(state->columns[index]);
        if (top & next_up(state->up)) consider(&choice, top, FOUNDATION, COLUMN_UP);
    }
    FOR_EACH_COLUMN(index) if (state->columns[index]) consider_slides(&choice, state->columns[index]);
    return choice;
}

int play_casually(const Game *game, uint32_t seed) {
    View table = reveal(game);  // only to turn cards up: `choose_move` looks at none that is covered
    State state = table.state;
    states_ever += GAME_STATES;
    for (int idle_passes = 0; idle_passes < IDLE_PASSES;) {
        Choice choice = choose_move(&state, &seed, idle_passes == IDLE_PASSES - 1);
        if (!choice.appeal) break;
        if (choice.card) {
            move_card(&table, &state, choice.card, choice.to);
            idle_passes = 0;
        } else {
            int talon_size = state.talon_size;
            idle_passes += state.waste_size == talon_size;
            draw_seen(&table, &state);
            if (state.talon_size < talon_size) idle_passes = 0;
        }
    }
    return count(state.up);
}
