"""A checker for each sentence of game/text/mistakes.py, which explain a wrong move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.engine import DRAW, FOUNDATION, Card, Move, Position, legal_moves, play, replay, take_turn
from game.engine.legal import builds_on
from tools.claims.reader import Checkers, FalseClaimError, cards_named
from tools.claims.table import (
    by_drawing,
    coming_next,
    drawn_to,
    fewest_plays_to_free,
    in_stock,
    is_home,
    is_stranded,
    leaving_the_stock,
    reachable,
    taken_out,
)

MOST_WORDS = 30
MOST_CARDS = 3


@dataclass
class MoveScene:
    """A wrong move, and the better line that the player is shown."""

    before: Position
    move: Move
    better: Sequence[Move]
    plays_left: int = 0  # in a puzzle, after the move
    # Where the words say that something could happen, the coach's evidence, which is replayed here.
    hidden: Card | None = None
    way: Sequence[Move] = ()
    it: Card | None = None  # the card that the last sentence ended with

    @cached_property
    def now(self) -> Position:
        return play(self.before, self.move)


checkers = Checkers[MoveScene]()


def check_explanation(text: str, scene: MoveScene) -> list[str]:
    """Checks an explanation's length and each of its sentences, and returns their templates."""
    if len(text.split()) > MOST_WORDS or len(cards_named(text)) > MOST_CARDS:
        raise FalseClaimError(f"Too long: {text}")
    return checkers.check(text, scene)


@checkers.of("The coach had a different plan here.")
def _different_plan(scene: MoveScene) -> bool:
    return len(replay(scene.before, scene.better)) > 1 and scene.better[0] != scene.move


# The stock


def _groups_shifted(scene: MoveScene, moved: Card) -> bool:
    """Whether the move took the card from the waste, and some card's place in its group of three changed."""
    old, new = (one.waste + one.stock[::-1] for one in (scene.before, scene.now))
    shifted = any(old.index(card) % 3 != place % 3 for place, card in enumerate(new))
    return scene.now.rules.draw == 3 and moved in old and moved not in new and shifted


@checkers.of("Taking the {moved} shifted the groups of three.")
def _taking(scene: MoveScene, moved: Card) -> bool:
    return scene.move.card == moved and _groups_shifted(scene, moved)


@checkers.of("The {moved} went up, shifting the groups of three.")
def _went_up(scene: MoveScene, moved: Card) -> bool:
    return is_home(scene.now, moved) and _groups_shifted(scene, moved)


@checkers.of("The space took the {moved} from the waste.")
def _space_took(scene: MoveScene, moved: Card) -> bool:
    return in_stock(scene.before, moved) and (moved,) in scene.now.columns and moved != scene.move.card


@checkers.of("After that, drawing would not bring up the {card}.")
def _out_of_reach(scene: MoveScene, card: Card) -> bool:
    scene.it = card
    return in_stock(scene.now, card) and bool(drawn_to(scene.before, card)) and not drawn_to(scene.now, card)


@checkers.of("After that, playing the {via} would no longer bring up the {card}.")
def _not_brought_up(scene: MoveScene, via: Card, card: Card) -> bool:
    then, now = taken_out(scene.before, via), taken_out(scene.now, via)
    if then is None or now is None or drawn_to(scene.now, card):
        return False
    return in_stock(now, card) and bool(drawn_to(then, card)) and not drawn_to(now, card)


@checkers.of("After playing the {via}, you could not draw to the {card}.")
def _no_way_back(scene: MoveScene, via: Card, card: Card) -> bool:
    now = taken_out(scene.now, via)
    return now is not None and in_stock(now, card) and not drawn_to(now, card)


def _plan_misses(scene: MoveScene, card: Card) -> bool:
    """Whether the card fails to come up, when those that the better plan takes before it are taken."""
    order, position = leaving_the_stock(scene.before, scene.better), scene.now
    if card not in order:
        return False
    for earlier in order[: order.index(card)]:
        position = taken_out(position, earlier) or position
    there = drawn_to(position, card)
    in_time = next(one for one in replay(scene.before, scene.better) if not in_stock(one, card)).pass_number
    return in_stock(position, card) and (
        not there or bool(there.rules.passes and there.pass_number > in_time)
    )


@checkers.of("The better plan brings up the {card}; the same plays no longer would.")
def _not_in_plan(scene: MoveScene, card: Card) -> bool:
    return not drawn_to(scene.now, card) and _plan_misses(scene, card)


@checkers.of("The {card} was in reach, but not when the better plan needed it.")
def _too_early(scene: MoveScene, card: Card) -> bool:
    return bool(drawn_to(scene.now, card)) and _plan_misses(scene, card)


@checkers.of("You turned past the {card}, and drawing would not bring it up again.")
def _turned_past(scene: MoveScene, card: Card) -> bool:
    return scene.move == DRAW and scene.before.waste[-1:] == (card,) and bool(_out_of_reach(scene, card))


@checkers.of("You turned past the {card}, and getting back to it costs a pass.")
def _costs_a_pass(scene: MoveScene, card: Card) -> bool:
    scene.it, before, there = card, scene.before, drawn_to(scene.now, card)
    passed = scene.move == DRAW and before.waste[-1:] == (card,)
    return (
        passed and bool(before.rules.passes) and there is not None and there.pass_number > before.pass_number
    )


def _stock_unseen(scene: MoveScene) -> bool:
    return any(card in scene.before.unseen() for card in scene.before.stock)


@checkers.of("The {card} could have waited until you had seen the stock. Looking is free.")
def _could_wait(scene: MoveScene, card: Card) -> bool:
    later = (one for one in by_drawing(scene.before) if one.pass_number > 1)
    keeps = scene.move.card == card and any(scene.move in legal_moves(one) for one in later)
    return keeps and _stock_unseen(scene) and scene.before.rules.passes is None


@checkers.of("Taking the {card} shifted the groups of three before you had seen the stock.")
def _taken_blind(scene: MoveScene, card: Card) -> bool:
    return _stock_unseen(scene) and bool(_taking(scene, card))


# The columns


def _still_needs_a_place(scene: MoveScene, moved: Card, card: Card) -> bool:
    """Whether the move was of `moved`, and left another card, `card`, off the foundations."""
    scene.it = card
    return (
        scene.move.card == moved != card and not is_home(scene.before, card) and card % 13 != scene.now.base
    )


@checkers.of("Sending up the {moved} took away a place for the {card}.")
def _place_gone(scene: MoveScene, moved: Card, card: Card) -> bool:
    fits = builds_on(scene.now.rules, card, moved)
    return scene.move.to == FOUNDATION and fits and _still_needs_a_place(scene, moved, card)


@checkers.of("The {moved} took the place where the {card} could have gone.")
def _place_taken(scene: MoveScene, moved: Card, card: Card) -> bool:
    column = scene.before.columns[scene.move.to] if scene.move.to >= 0 else ()
    fits = bool(column) and builds_on(scene.now.rules, card, column[-1])
    return fits and _still_needs_a_place(scene, moved, card)


@checkers.of("The {moved} took the space where the {card} could have gone.")
def _space_taken(scene: MoveScene, moved: Card, card: Card) -> bool:
    filled = scene.move.to >= 0 and not scene.before.columns[scene.move.to]
    return filled and _still_needs_a_place(scene, moved, card)


@checkers.of("The {moved} covered the {card}, which had to go up.")
def _covered(scene: MoveScene, moved: Card, card: Card) -> bool:
    column = scene.now.columns[scene.move.to] if scene.move.to >= 0 else ()
    if moved not in column or card not in column[: column.index(moved)]:
        return False
    slides_off = any(
        move.card == column[column.index(card) + 1] and move.to >= 0 for move in legal_moves(scene.now)
    )
    return not slides_off and _still_needs_a_place(scene, moved, card)


@checkers.of("The space took the {moved}. Made later, it would have taken the {card}.")
def _space_too_soon(scene: MoveScene, moved: Card, card: Card) -> bool:
    scene.it = card
    if not _space_took(scene, moved):
        return False
    turns = zip(replay(scene.before, scene.better), scene.better, strict=False)
    same_space = [take_turn(position, move) for position, move in turns if move.card == scene.move.card]
    return bool(same_space) and in_stock(scene.before, card) and (card,) in same_space[0].position.columns


# Why it mattered


@checkers.of("The reserve’s {card} then had no way out.")
def _stranded(scene: MoveScene, card: Card) -> bool:
    return card not in replay(scene.before, scene.better)[-1].reserve and is_stranded(scene.now, card)


@checkers.of("You needed the {key} to reach the {card}.")
def _needed(scene: MoveScene, key: Card, card: Card) -> bool:
    return key != card and bool(_stranded(scene, card)) and is_stranded(scene.before, card, without=key)


@checkers.of("The reserve could then never be emptied.")
def _never_emptied(scene: MoveScene) -> bool:
    return all(one.reserve for one in reachable(scene.now))


@checkers.of("If the {card} came next in the reserve, your move would leave it no way out.")
def _stranded_if_next(scene: MoveScene, card: Card) -> bool:
    if card not in scene.before.unseen() or _stock_unseen(scene):
        return False
    start = coming_next(scene.before, card)
    better = replay(start, scene.better)[-1]
    return is_stranded(play(start, scene.move), card) and not is_stranded(better, card)


@checkers.of("That left you relying on luck.")
def _relying_on_luck(scene: MoveScene) -> bool:
    return scene.hidden is not None and bool(_stranded_if_next(scene, scene.hidden))


@checkers.of("It could have helped to free the {card}, still hidden in the reserve.")
def _could_help(scene: MoveScene, card: Card) -> bool:
    if card not in scene.before.unseen() or _stock_unseen(scene):
        return False
    position, played = coming_next(scene.before, card), set[Card]()
    for move in scene.way:
        played |= {step.cards[0] for step in take_turn(position, move).steps if step.target != "waste"}
        position = play(position, move)
        if card not in position.reserve:
            return scene.it != card and scene.it in played
    return False


@checkers.of("The {card} was still to come.")
def _still_to_come(scene: MoveScene, card: Card) -> bool:
    return card in scene.before.unseen()


@checkers.of("The {card} could then never be played.")
def _never_played(scene: MoveScene, card: Card) -> bool:
    played = card in leaving_the_stock(scene.before, scene.better)
    return played and all(in_stock(one, card) for one in reachable(scene.now))


@checkers.of("The {card} could then never go up.")
def _never_up(scene: MoveScene, card: Card) -> bool:
    went_up = is_home(replay(scene.before, scene.better)[-1], card)
    return went_up and not any(is_home(one, card) for one in reachable(scene.now))


# Puzzles that count plays


@checkers.of("Moving the {card} did not help.")
def _did_not_help(scene: MoveScene, card: Card) -> bool:
    return scene.move.card == card and bool(_too_far(scene))


@checkers.of("From here, no route is short enough.")
def _too_far(scene: MoveScene) -> bool:
    return fewest_plays_to_free(scene.now, scene.plays_left) is None


@checkers.of("The {card} still needs {count} play.", "The {card} still needs {count} plays.")
def _still_needs(scene: MoveScene, card: Card, count: int) -> bool:
    return card == scene.now.reserve[-1] and fewest_plays_to_free(scene.now, count) == count


@checkers.of("You have {count} left.")
def _plays_left(scene: MoveScene, count: int) -> bool:
    return count == scene.plays_left
