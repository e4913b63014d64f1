"""What a mistake did: the first of the better line's plays that fails when it is made after the mistake."""

from typing import NamedTuple

from game.coach.facts import Obstacle
from game.coach.lines import Route, after, card_under, planned_plays, replay_plays
from game.coach.seen import all_known
from game.coach.work import Line
from game.engine import DRAW, FOUNDATION, Card, Move, Pile, Position, legal_moves, take_turn
from game.engine.legal import builds_on, goes_up, moves_of_top_card
from game.engine.outcome import within_reach


class Trial(NamedTuple):
    """The better line and the mistake, in one guess at the unseen cards."""

    guess: Position
    line: Line  # the better one, carried on past the card that it turns up
    start: Position  # after the mistake
    best: float
    left: float

    @property
    def loss(self) -> float:
        return self.best - self.left


def first_obstacle(trial: Trial, move: Move) -> Obstacle | None:
    guess, line, start = trial[:3]
    goal = -1 if all_known(guess) else len(after(guess, line).reserve)
    found = _obstacle(guess, move, line, replay_plays(guess, line, start, until=goal))
    if (
        found
        and found.via is not None
        and found.how == "not-brought-up"
        and found.card in within_reach(start)
    ):
        # The card can be had without that play, so see whether the line fails for a plainer reason.
        return (
            _obstacle(guess, move, line, replay_plays(guess, line, start, until=goal, without=found.via))
            or found
        )
    return found


def _obstacle(before: Position, move: Move, line: Line, route: Route) -> Obstacle | None:
    if route.blocked is None:
        return None
    (card, to), planned, made = route.blocked
    end, now, swallowed = route.end, after(before, (move,)), _swallowed(before, move)
    if card in end.stock + end.waste and card not in within_reach(end):
        if card in within_reach(before) and card not in _usable(now):
            return Obstacle("out-of-reach", card, None, swallowed)
        earlier = [one.move.card for one in planned_plays(before, line[:made])]
        via = next((one for one in reversed(earlier) if one in before.stock + before.waste), None)
        if via in within_reach(before) - {move.card} and card in _reach_after(before, via) - _reach_after(
            now, via
        ):
            return Obstacle("not-brought-up", card, via, swallowed)
        return Obstacle("not-in-time", card, None, swallowed) if _talon(now) != _talon(before) else None
    if before.rules.passes and card in end.waste[:-1] + end.stock and move == DRAW:
        return Obstacle("out-of-reach", card)
    if move == DRAW:
        return None
    if to == FOUNDATION:
        covered = any(
            card in column and move.card in column[column.index(card) + 1 :] for column in now.columns
        )
        return Obstacle("covered", card) if covered else None
    onto = card_under(planned, route.blocked.move)
    if move == (onto, FOUNDATION):
        return Obstacle("place-gone", card, onto)
    if move.to != FOUNDATION and move.card != card and card_under(before, move) == onto:
        return Obstacle("place-taken", card, onto)
    return None


def wrong_filler(before: Position, move: Move, line: Line) -> Obstacle | None:
    """The move's space took a waste card, where the line makes the same space for another."""
    swallowed = _swallowed(before, move)
    for later, position, _ in planned_plays(before, line) if swallowed is not None else ():
        card = _swallowed(position, later) if later.card == move.card else None
        if card is not None and card != swallowed:
            return Obstacle("space-gone", card, None, swallowed)
    return None


def _swallowed(position: Position, move: Move) -> Card | None:
    """The waste card that the rules put in a space after the move."""
    steps = take_turn(position, move).steps[1:] if move in legal_moves(position) else ()
    return next((step.cards[0] for step in steps if step.source == "waste" and step.target.isdigit()), None)


def _talon(position: Position) -> tuple[Pile, Pile]:
    return position.stock, position.waste


def _reach_after(position: Position, card: Card | None) -> set[Card]:
    """What drawing could bring to the top once this card had been drawn to and taken."""
    cards = position.waste + position.stock[::-1]
    if card not in within_reach(position):
        return set(cards)  # so that nothing is put down to it
    index = cards.index(card)
    return within_reach(position._replace(waste=cards[:index], stock=cards[:index:-1]))


def _usable(position: Position) -> set[Card]:
    """With few passes, a card that has to wait for the next one is as good as out of reach."""
    if position.rules.passes:
        position = position._replace(pass_number=position.rules.passes)
    return within_reach(position)


def lost_play(before: Position, move: Move, better: Line) -> Obstacle | None:
    """Where no line is blocked: a card that the better line keeps a way to play, and the move does not."""
    now, kept = take_turn(before, move).position, after(before, better[:-1])
    held = any(move.card in column for column in kept.columns) or better[-1].card == move.card
    if move.to == FOUNDATION and held and better[-1] != move:
        for card in [column[0] for column in before.columns if column] + sorted(before.reserve):
            if builds_on(before.rules, card, move.card) and not goes_up(now, card) and card % 13 != now.base:
                return Obstacle("place-gone", card, move.card)
    for card in sorted(within_reach(before) & within_reach(kept) - {move.card}):
        for option in moves_of_top_card(kept, card, "waste"):
            if card not in within_reach(now) and card in now.stock + now.waste:
                return Obstacle("out-of-reach", card)
            if move == (card_under(kept, option), FOUNDATION) and not moves_of_top_card(now, card, "waste"):
                return Obstacle("place-gone", card, move.card)
    return None


def brought_up(trial: Trial, obstacle: Obstacle) -> Card | None:
    """Why it had to be that twin: the card that the line next misses without it, if it is out of reach."""
    if obstacle.how != "place-taken" or obstacle.card not in trial.guess.stock + trial.guess.waste:
        return None
    _, end, blocked = replay_plays(trial.guess, trial.line, trial.start, without=obstacle.card)
    if blocked and blocked.move.card in {*end.stock, *end.waste} - within_reach(end):
        return blocked.move.card
    return None
