// Turns up unseen cards, and deals them again.
#include "game.h"

static View with_reserve_seen(const Game *game) {
    View view = game->view;
    for (int size = 0; size <= MOST_RESERVE; size++) view.reserve[size] = game->reserve[size];
    return view;
}

void advance(Game *game, const State *state) {
    View whole = with_reserve_seen(game);
    State *now = &game->view.state;
    *now = *state;
    now->reserve_top = game->reserve[now->reserve_size];
    settle(&whole, now);
    game->view.reserve[now->reserve_size] = now->reserve_top;
}

static void turn_packet(Game *game, State *state) {
    for (int turned = 0; turned < rules.packet && game->view.unseen_stock; turned++) {
        add_to_talon(state, game->stock[--game->view.unseen_stock]);
    }
    state->waste_size = state->talon_size;
}

void follow(Game *game, const Plan *plan) {
    State state = plan->state;
    if (plan->drawing) turn_packet(game, &state);
    advance(game, &state);
}

void draw(Game *game) {
    State state = game->view.state;
    if (game->view.unseen_stock) turn_packet(game, &state);
    else draw_seen(&game->view, &state);
    advance(game, &state);
}

void look_through(Game *game) {
    while (is_looking(&game->view)) draw(game);
}

View reveal(const Game *game) {
    View view = with_reserve_seen(game);
    while (view.unseen_stock) add_to_talon(&view.state, game->stock[--view.unseen_stock]);
    return view;
}

View deduce(const View *view) {
    Game only_guess = reshuffle(view, 0);
    return reveal(&only_guess);
}

// A whole deck is shuffled, and laid along the places of the reserve and then the stock, each from its bottom.
// A place keeps its card if that is unseen. The other places take the unseen cards left over, in the deck's order.
Game reshuffle(const View *view, uint64_t seed) {
    uint8_t deck[DECK_SIZE] = {0};
    seed = mix(seed);
    for (int slot = 0; slot < DECK_SIZE; slot++) {
        int other = random_below(&seed, slot + 1);
        deck[slot] = deck[other];
        deck[other] = slot;
    }

    int places[DECK_SIZE], place_count = 0;
    for (int size = 1; size <= view->state.reserve_size; size++) {
        if (!view->reserve[size]) places[place_count++] = size - 1;
    }
    for (int index = 0; index < view->unseen_stock; index++) places[place_count++] = MOST_RESERVE + index;

    Cards unseen = unseen_cards(view), spare = unseen;
    for (int index = 0; index < place_count; index++) spare &= ~card_in(deck[places[index]]);

    Game game = {.view = *view};
    for (int size = 1; size <= view->state.reserve_size; size++) game.reserve[size] = view->reserve[size];
    for (int index = 0, next_spare = 0; index < place_count; index++) {
        int place = places[index], slot = deck[place];
        if (!(card_in(slot) & unseen)) {
            while (!(card_in(deck[next_spare]) & spare)) next_spare++;
            slot = deck[next_spare++];
        }
        if (place < MOST_RESERVE) game.reserve[place + 1] = card_in(slot);
        else game.stock[place - MOST_RESERVE] = slot;
    }
    return game;
}
