"""A simple player for checking the grades. It shares no code with the casual player that sets them."""

import random

from game.engine import DRAW, FOUNDATION, Move, Position, legal_moves, outcome, play


def simple_game(position: Position, seed: int) -> tuple[list[Move], Position]:
    """Any move to a foundation, or else any other that gets somewhere, or else a draw."""
    chance, moves, draws = random.Random(seed), [], 0
    while outcome(position) == "playing" and draws < 40:
        piles = (position.reserve[-1:], position.waste[-1:], *(column[:1] for column in position.columns))
        legal = legal_moves(position)
        ups = [move for move in legal if move.to == FOUNDATION]
        useful = ups or [move for move in legal if (move.card,) in piles]
        if not useful and DRAW not in legal:
            break
        moves.append(chance.choice(useful) if useful else DRAW)
        draws = 0 if useful else draws + 1
        position = play(position, moves[-1])
    return moves, position
