"""Estimates the chance that the no-peek player wins from one position, using only the cards seen.

The kernel searches for the best plan and, where that says too little, plays on in reshuffles of the unseen
cards. The chance network turns the two results into a chance.
"""

from typing import NamedTuple

from game.coach.chance.network import LEAST, Inputs, Stage, list_inputs, predict
from game.coach.chance.reshuffles import each_next
from game.coach.kernel.binding import kernel
from game.coach.kernel.budgets import FULL, QUICK, STEADY
from game.coach.lines import after
from game.coach.no_peek.player import ENDGAME_NODES
from game.coach.proofs import decide, prove_quickly
from game.coach.seen import all_known, is_looking, turns_up
from game.coach.work import Line, Work
from game.engine import Move, Position

_RESHUFFLES = 20  # each is played until the stock has been seen
_IN_A_RESHUFFLE = QUICK._replace(search=50, endgame=1_500)
_LAST_CARDS = 4  # with no more cards unseen, orders of them are solved
_LAST_CARDS_STATES = 2_000


class Forecast(NamedTuple):
    """The chance of a win, and the plan that it rests on."""

    chance: float
    plan: Line = ()  # to the next unseen card. None is needed for looking through the stock


def forecast(position: Position) -> Work[Forecast]:
    """The chance is 0 or 1 only if that is proved, wherever the unseen cards lie."""
    if all_known(position):
        return Forecast((yield from _chance_in_the_ending(position)))
    plan, inputs = yield from search_position(position)
    return Forecast(predict(inputs), plan) if inputs else Forecast(0.0)


def search_position(position: Position) -> Work[tuple[Line, Inputs]]:
    """The best plan, and the network's inputs. There are none if no plan can ever show another card."""
    rated = kernel().rate(position, STEADY if is_looking(position) else FULL)
    yield kernel().take_work()
    if rated.prospect == "dead end":
        return (), {}
    plan = () if is_looking(position) else rated.line
    return plan, (yield from _gather_inputs(position, plan, rated.chance))


def value_line(position: Position, line: Line) -> Work[float]:
    """The chance after a line that stops at the next unseen card, before it is known which that is."""
    searched = kernel().rate_line(position, line, FULL)
    yield kernel().take_work()
    return predict((yield from _gather_inputs(position, line, searched)))


def value_move(position: Position, move: Move) -> Work[float]:
    """The chance after a move, averaged over any cards that it could turn up."""
    now = after(position, (move,))
    if turns_up(position, now):
        return (yield from value_line(position, (move,)))
    return (yield from forecast(now)).chance


def play_ending(position: Position) -> Work[float]:
    """The chance in an ending that no search decides: 1 if the no-peek player wins it, and else near 0."""
    placed = kernel().play_out(position)
    yield kernel().take_work()
    return 1.0 if placed == 52 else LEAST


def _chance_in_the_ending(position: Position) -> Work[float]:
    verdict = (yield from decide(position, ENDGAME_NODES)).verdict
    if verdict != "unknown":
        return float(verdict == "winnable")
    return (yield from play_ending(position))


def _gather_inputs(position: Position, line: Line, searched: float) -> Work[Inputs]:
    stage = _stage(position)
    values = []
    if stage == "last cards":
        by_verdict = {"winnable": 1.0, "unwinnable": 0.0, "unknown": searched}
        for guess in each_next(position):
            proof = yield from prove_quickly(after(guess, line), _LAST_CARDS_STATES)
            values.append(by_verdict[proof.verdict])
    elif stage != "reserve":
        for seed in range(_RESHUFFLES):
            values.append(kernel().rate_reshuffled(position, seed, 0, _IN_A_RESHUFFLE, line))
            yield kernel().take_work()
    return list_inputs(position, stage, searched, sum(values) / len(values) if values else searched)


def _stage(position: Position) -> Stage:
    if position.pass_number == 1 and position.stock:
        return "looking" if is_looking(position) else "first pass"
    return "last cards" if len(position.unseen()) <= _LAST_CARDS else "reserve"
