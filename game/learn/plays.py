"""Searches for the fewest plays that reach a goal, once the stock has been seen.

A play is any move but a draw. Puzzles count plays, and draws are free.
"""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterator
from typing import NamedTuple

from game.coach.lines import after, keep_drawing
from game.coach.work import Line, Work
from game.engine import DRAW, Card, Move, Position, legal_moves, take_turn
from game.engine.legal import moves_of_top_card


class NextPlay(NamedTuple):
    """A play that can be made next, with the draws before it.

    With no play, the last draw turned up a card that the rules took.
    """

    draws: int
    play: Move | None
    after: Position

    @property
    def moves(self) -> Line:
        return (DRAW,) * self.draws + ((self.play,) if self.play else ())


class SearchResult(NamedTuple):
    """A shortest line, if one was found. `complete` is false if the search gave up."""

    line: Line | None
    complete: bool
    states: int


def freed_from(start: Position) -> Callable[[Position], bool]:
    """A test of whether the card that was on top of the reserve has left it."""
    return lambda position: len(position.reserve) < len(start.reserve)


def options(position: Position) -> Iterator[NextPlay]:
    """Yields every play that can be made next, after any draws. A play from a column is given no draws."""
    for move in legal_moves(position):
        if move != DRAW:
            yield NextPlay(0, move, take_turn(position, move).position)
    rules = position.rules
    cards = position.waste + position.stock[::-1]
    takes_base = rules.base_from_waste == "forced"
    fills = rules.spaces == "waste-forced" and not position.reserve
    takes_any = fills and () in position.columns
    tried = {len(position.waste)}
    for draws, turned, pass_number in _stops(position):
        if turned in tried:
            continue
        tried.add(turned)
        card = cards[turned - 1]
        if takes_any or (takes_base and card % 13 == position.base):
            yield NextPlay(draws, None, after(position, [DRAW] * draws))
            return
        moves = moves_of_top_card(position, card, "waste")
        if fills:  # which card fills a space depends on when it is made
            moves += _moves_that_empty(position)
        if moves:
            stock, waste = cards[: turned - 1 : -1], cards[:turned]
            there = position._replace(stock=stock, waste=waste, pass_number=pass_number)
            yield from (NextPlay(draws, move, take_turn(there, move).position) for move in moves)


def _moves_that_empty(position: Position) -> list[Move]:
    """The moves that empty a column."""
    bottoms = [column[0] for column in position.columns if column]
    return [move for move in legal_moves(position) if move.card in bottoms]


def _stops(position: Position) -> Iterator[tuple[int, int, int]]:
    """For each draw of this pass and the next: the draws so far, the cards in the waste, and the pass."""
    rules, turned, draws = position.rules, len(position.waste), 0
    size = turned + len(position.stock)
    for pass_number in (position.pass_number, position.pass_number + 1):
        while turned < size:
            turned, draws = min(turned + rules.draw, size), draws + 1
            yield draws, turned, pass_number
        if pass_number == rules.passes:
            return
        turned, draws = 0, draws + 1


def draws_to(position: Position, cards: Collection[Card]) -> Line:
    """The draws that bring the soonest of these cards to the top, leaving out one that is there already.

    They stop early at anything that the player should look at: a new card, or one that the rules take.
    """
    wanted, unseen = set(cards) - set(position.waste[-1:]), position.unseen()
    for draws, (there, steps) in enumerate(keep_drawing(position) if wanted else (), 1):
        if len(steps) > 1 or there.unseen() != unseen or wanted.intersection(there.waste[-1:]):
            return (DRAW,) * draws
    return ()


def position_key(position: Position) -> Hashable:
    """A key shared by positions of one game that differ only in the order of columns, or in free passes."""
    passes = position.rules.passes and position.pass_number
    return *sorted(position.columns), position.foundations, len(position.reserve), len(position.waste), passes


def fewest_plays(
    start: Position, reached: Callable[[Position], bool], most_plays: int, most_states: int
) -> Work[SearchResult]:
    """Searches breadth first for a line with the fewest plays after which `reached` is true."""
    if reached(start):
        return SearchResult((), True, 0)
    fewest = {position_key(start): 0}
    waiting: deque[tuple[int, Position, Line]] = deque([(0, start, ())])
    states = 0
    best: Line | None = None
    while waiting:
        plays, position, line = waiting.popleft()
        if plays > fewest[position_key(position)]:
            continue
        if plays > most_plays:
            break
        if (states := states + 1) > most_states:
            return SearchResult(best, False, states)
        for option in options(position):
            cost = plays + (option.play is not None)
            key = position_key(option.after)
            if cost > most_plays or cost >= fewest.get(key, cost + 1):
                continue
            fewest[key] = cost
            if reached(option.after):
                # A draw may yet reach the goal with one play fewer, so this round is finished first.
                best, most_plays = line + option.moves, cost - 1
            elif option.play:
                waiting.append((cost, option.after, line + option.moves))
            else:
                waiting.appendleft((cost, option.after, line + option.moves))
        yield 3
    return SearchResult(best, True, states)
