// Choices that cannot wait for the stock to be seen. The plans race each other over guesses at the unseen cards.
#pragma once

#include "player.h"

// While looking through the stock: a draw, unless a card that the next pass would skip is clearly worth playing.
void choose_now_or_never(const View *view, const Budgets *budgets, Plan *plan);

// In the first of a limited number of passes: the best of the first few plans.
void choose_in_first_pass(const View *view, const Budgets *budgets, Plan *plan);
