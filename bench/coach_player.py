"""Weak players, for checking the coach. They share no code with the casual player that sets the grades."""

import random

from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import QUICK
from game.coach.lines import after
from game.coach.seen import look_through
from game.engine import (
    DRAW,
    FOUNDATION,
    Move,
    Position,
    Rules,
    legal_moves,
    numbered_deal,
    outcome,
    play,
    start,
)

_SLIPS = 0.15
_MOST_MOVES = 400


def weak_game(rules: Rules, number: int) -> list[Move]:
    """By one of three players in turn: the simple one, the same after a look through the stock, a planner."""
    position = start(numbered_deal(number), rules)
    moves = list(look_through(position)) if number % 3 else []
    if number % 3 == 2:
        moves += _planned_with_slips(after(position, tuple(moves)), random.Random(number))
    return moves + simple_game(after(position, tuple(moves)), number)[0]


def simple_game(position: Position, seed: int) -> tuple[list[Move], Position]:
    """Any move to a foundation, or else any other that gets somewhere, or else a draw."""
    chance, moves, draws = random.Random(seed), [], 0
    while outcome(position) == "playing" and draws < 40 and (move := _simple_move(position, chance)):
        moves.append(move)
        draws = draws + 1 if move == DRAW else 0
        position = play(position, move)
    return moves, position


def _simple_move(position: Position, chance: random.Random) -> Move | None:
    piles = (position.reserve[-1:], position.waste[-1:], *(column[:1] for column in position.columns))
    legal = legal_moves(position)
    useful = [move for move in legal if move.to == FOUNDATION] or [
        move for move in legal if (move.card,) in piles
    ]
    if useful:
        return chance.choice(useful)
    return DRAW if DRAW in legal else None


def _planned_with_slips(position: Position, chance: random.Random) -> list[Move]:
    """Follows a quick plan, but now and then does what the simple player would."""
    moves: list[Move] = []
    while len(moves) < _MOST_MOVES and (plan := kernel().best_line(position, QUICK)):
        for planned in plan:
            slip = _simple_move(position, chance) if chance.random() < _SLIPS else None
            moves.append(slip or planned)
            position = play(position, moves[-1])
            if moves[-1] != planned:
                break
    return moves
