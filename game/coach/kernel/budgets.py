"""How hard the no-peek player thinks. Budgets are counts, never times, so all devices play alike."""

from typing import NamedTuple


class Budgets(NamedTuple):
    """Limits on the player's searches, most of them in states. player.h has the same fields in order."""

    search: int  # to find the ways to the next unseen card
    finalists: int  # how many of those are tried against every card that the reserve could turn up
    reply: int  # for the search beyond each finalist
    endgame: int  # to find a win once every card is known
    solved_guess: int  # with few cards unseen, to solve each guess at them; 0 for no guesses

    # While looking through the stock, a play that cannot wait is raced against drawing on.
    look_guesses: int  # at the unseen cards; 0 always to draw on
    look_search: int  # on each guess

    # With a single pass, the best plans are raced.
    pass_guesses: int
    pass_plans: int
    pass_search: int

    race: int  # for the whole of either race


# The player that gives the hints.
FULL = Budgets(
    search=900,
    finalists=12,
    reply=200,
    endgame=60_000,
    solved_guess=2_000,
    look_guesses=48,
    look_search=40,
    pass_guesses=64,
    pass_plans=3,
    pass_search=10,
    race=20_000,
)

# Faster and a little weaker, for play-outs.
STEADY = FULL._replace(
    search=200, finalists=4, reply=60, endgame=6_000, solved_guess=0, look_guesses=0, pass_plans=1
)
QUICK = STEADY._replace(search=80, finalists=1, endgame=3_000)

# Only to weed out hopeless deals. A game takes a fraction of a millisecond.
HASTY = QUICK._replace(search=15, endgame=400)
