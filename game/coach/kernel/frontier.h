// The states that a best-first search has met, and those that it has yet to look beyond.
//
// There is one frontier, so beginning a search ends the one before.
#pragma once

#include "plays.h"

enum {
    MOST_STATES = 60000,  // the largest budget of a search
    MOST_MOVES = 250,     // of a plan, draws aside
};

// A state, and how the search got there.
typedef struct Node {
    State state;
    const struct Node *parent;  // none for the first
    Step step;                  // from the parent
    int moves;                  // from the first, draws aside
} Node;

// A way from a view's state to another. It outlives the search that found it.
typedef struct {
    State state;   // at its end
    int value;
    bool drawing;  // it ends by turning up unseen cards of the stock
    int moves;
    int step_count;
    Step steps[MOST_MOVES + 1];
} Plan;

// The states counted by the search under way, which its budget limits, and by all searches so far.
extern int states_used;
extern uint64_t states_ever;

void begin_search(const State *first);

// Counts a state against the budget.
void count_state(void);

// Whether the state is new, or has cards within reach that it lacked before. If so, it is counted.
bool admit(const State *state);

static inline Node child_of(const Node *parent, const Play *play) {
    return (Node){play->state, parent, play->step, parent->moves + moves_in(play->step)};
}

// Adds a node to those waiting. The lowest rank comes out first, and then the earliest.
void push(const Node *node, int rank);
const Node *pop(void);
bool any_waiting(void);

// Whether the search has left out a node that was too deep for a plan.
bool was_cut_short(void);

// Every node that has been pushed, in that order.
int node_count(void);
const Node *node_at(int index);
int index_of(const Node *node);

// Writes out the way to a node of the search under way.
void trace(const Node *node, Plan *plan);

// Writes the plan of one play, or of one draw.
void plan_to_play(const Play *play, Plan *plan);
void plan_to_draw(const State *state, Plan *plan);
