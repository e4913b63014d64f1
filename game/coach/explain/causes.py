"""Why a mistake was one: the card that it harmed, what that card was for, and what became impossible."""

from collections import defaultdict
from typing import Literal

from game.coach.explain.dead_ends import exploring, is_stranded
from game.coach.explain.obstacles import Trial, brought_up, first_obstacle, lost_play, wrong_filler
from game.coach.facts import Cause, Harm, Kind, Obstacle, Use
from game.coach.lines import after, planned_plays, replay_plays
from game.coach.seen import is_looking, out_of_step
from game.coach.work import Line, Work
from game.engine import DRAW, FOUNDATION, Card, Move, Position, legal_moves, replay, take_turn

_MOST_NAMED = 3
_STATES = 3_000  # for proving that something can never happen
_STATES_A_GUESS = 400
_TELLING_LOSS = 0.1
_CLEARLY_MORE = 2


def cause_of(before: Position, played: Line, better: Line, trials: list[Trial]) -> Work[Cause]:
    """The obstacle that accounts for most of the loss. `played` is the mistake and its best sequel."""
    move, looking = played[0], is_looking(before)
    blamed: dict[Obstacle, list[Trial]] = defaultdict(list)
    for trial in trials:
        obstacle = first_obstacle(trial, move)
        if obstacle and trial.loss > _TELLING_LOSS and not _rests_on_a_guess(obstacle, before):
            blamed[obstacle].append(trial)
        yield 50
    harm = None if _stock_unseen(before) else (yield from _harm(before, move, trials))
    # If the hint would not have looked on either, the fault was in the choice of play.
    unclear = Cause("other" if better[0] != DRAW and out_of_step(before) else "blind")
    if not blamed and looking:
        return unclear
    if not blamed:
        if not (lost := lost_play(before, move, better)):
            return Cause("other", harm=harm)
        use = _itself(before, lost.card) or _clearing(trials[0].guess, better, lost.card)
        return Cause(_kind(move, lost), lost, None, use, harm)
    obstacle = max(blamed, key=lambda found: sum(trial.loss for trial in blamed[found]))
    telling = sorted(blamed[obstacle], key=lambda trial: -trial.loss)
    if looking and 2 * sum(trial.loss for trial in telling) < sum(trial.loss for trial in trials):
        return unclear
    if looking:
        return Cause(_kind(move, obstacle), obstacle, None, _itself(before, obstacle.card))
    brings_up = brought_up(telling[0], obstacle)
    use = _use(before, obstacle.card if brings_up is None else brings_up, better, telling, harm)
    if use and use.ways and use.goal != "hidden" and _sends_up(better) >= _sends_up(played) + _CLEARLY_MORE:
        use = use._replace(sends_up=_sends_up(better))
    return Cause(_kind(move, obstacle), obstacle, brings_up, use, harm)


def cause_in_the_ending(before: Position, move: Move, win: Line) -> Work[Cause]:
    now = take_turn(before, move).position
    trial = Trial(before, win, now, 1.0, 0.0)
    obstacle = wrong_filler(before, move, win) or first_obstacle(trial, move)
    harm = Harm("win")
    if dead_end := (yield from exploring(now, _STATES)):
        wanted = [intended.move for intended in planned_plays(before, win)]
        stuck = [card for card, _ in wanted if card in dead_end.never_played]
        low = [card for card, to in wanted if to == FOUNDATION and card in dead_end.never_up]
        if dead_end.stranded is not None:
            harm = Harm("reserve", (dead_end.stranded,))
        elif stuck or low:
            harm = Harm("stock" if stuck else "foundation", ((stuck or low)[0],))
    if obstacle is None:
        return Cause("other", harm=harm)
    brings_up = brought_up(trial, obstacle)
    card = obstacle.card if brings_up is None else brings_up
    if dead_end and card in dead_end.never_played:
        harm = Harm("stock", (card,))
    use = _itself(before, card) or (_leads_to(trial, card, harm.cards[0]) if harm.cards else None)
    return Cause(_kind(move, obstacle), obstacle, brings_up, use, harm)


def _leads_to(trial: Trial, card: Card, stuck: Card) -> Use | None:
    """The win as far as its play of the card that got stuck, if the harmed card comes before that."""
    course = replay(trial.guess, trial.line)
    first, then = (
        next(made for made, at in enumerate(course) if at.pile_of(one) not in _homes(trial.guess, one))
        for one in (card, stuck)
    )
    return Use("win", (stuck,), (trial.line[:then],)) if first < then else None


def _homes(position: Position, card: Card) -> tuple[str, ...]:
    """Where a card may lie without having been played."""
    return position.pile_of(card), "stock", "waste"


def _rests_on_a_guess(obstacle: Obstacle, before: Position) -> bool:
    if is_looking(before) and obstacle.how.startswith("not-"):
        return True
    return _stock_unseen(before) and obstacle.card in before.unseen()


def _stock_unseen(position: Position) -> bool:
    """Then no unseen card can be said to lie in the reserve."""
    return position.pass_number == 1 and bool(position.stock)


def _kind(move: Move, obstacle: Obstacle) -> Kind:
    if move == DRAW:
        return "passed"
    if obstacle.how == "place-gone":
        return "sent-up"
    if obstacle.how == "covered":
        return "covered"
    if obstacle.how == "place-taken":
        return "space" if obstacle.via is None else "twin"
    return "packets" if obstacle.swallowed is None else "space"


def _sends_up(line: Line) -> int:
    return sum(move.to == FOUNDATION for move in line)


def _itself(before: Position, card: Card) -> Use | None:
    if card not in before.reserve:
        return None
    return Use("hidden" if card in before.unseen() else "reserve", (card,), ())


def _clearing(guess: Position, better: Line, card: Card) -> Use | None:
    """The card starts a column, which the better line leaves free to move."""
    end = after(guess, better)
    for move in legal_moves(end) if any(column[:1] == (card,) for column in end.columns) else ():
        if move.card == card:
            return Use("space", (card,), ((*better, move),))
    return None


def _use(before: Position, card: Card, better: Line, trials: list[Trial], harm: Harm | None) -> Use | None:
    """The trials are those that met the obstacle, the costliest first."""
    if itself := _itself(before, card):
        return itself
    if _needs(trials[0], better, card):
        goal: Literal["reserve", "space"] = "reserve" if better[-1].card in before.reserve else "space"
        return Use(goal, (better[-1].card,), (better,)) if better[-1] != DRAW else None
    if _stock_unseen(before):
        return None
    hidden = {
        trial.guess.reserve[-2]: trial.line
        for trial in trials
        if trial.guess.reserve[-2] in set(after(trial.guess, better).reserve) & set(before.unseen())
        and _needs(trial, trial.line, card)
    }
    stranded = [one for one in hidden if harm and one in harm.cards]
    cards = tuple(stranded or hidden)[:_MOST_NAMED]
    return Use("hidden", cards, tuple(hidden[one] for one in cards)) if cards else None


def _needs(trial: Trial, line: Line, card: Card) -> bool:
    """Whether the line plays the card, and gets less far into the reserve without it."""
    if all(intended.move.card != card for intended in planned_plays(trial.guess, line)):
        return False
    goal = len(after(trial.guess, line).reserve)
    # A card that the rules send up cannot be declined, so it is missed only after the mistake.
    start = trial.start if card % 13 == trial.guess.base else trial.guess
    return len(replay_plays(trial.guess, line, start, until=goal, without=card).end.reserve) > goal


def _harm(before: Position, move: Move, trials: list[Trial]) -> Work[Harm | None]:
    top = before.reserve[-1]
    if (yield from is_stranded(trials[0].start, top, _STATES)):
        return Harm("reserve", (top,))
    stranded = []
    for trial in sorted(trials, key=lambda trial: -trial.loss):
        card = trial.guess.reserve[-2]
        freed = card not in after(trial.guess, trial.line).reserve
        if freed and not trial.left and (yield from is_stranded(trial.start, card, _STATES_A_GUESS)):
            stranded.append(card)
    return Harm("hidden", tuple(stranded), len(trials)) if stranded else None
