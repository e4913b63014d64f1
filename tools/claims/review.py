"""A checker for each finding of a review, as game/text/review.py and review_controls.py word them.

A sentence about the chance is checked against the graph beside it. bench/coach_chance.py measures the graph
itself, and bench/coach_review.py measures whether a move that is called better wins more often.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.facts import Review
from game.engine import DRAW, FOUNDATION, Card, Move, Position, legal_moves, outcome, play, replay
from game.engine.legal import builds_on
from tools.claims.reader import Checkers
from tools.claims.table import by_drawing, can_be_won, is_stranded, move_onto, reachable

# What the vaguer words are taken to mean, in points of the chance.
_GOOD_CHANCE = 30
_BIG = 15
_NOTICEABLE = 5


class ReviewScene(NamedTuple):
    """A game and its review, with the move or the second try that the player is looking at."""

    positions: Sequence[Position]
    moves: Sequence[Move]
    review: Review
    at: int = 0  # the moves made before the one on show
    line: Sequence[Move] = ()  # that is offered in its place
    tried: Sequence[Move] = ()  # in its place

    @property
    def before(self) -> Position:
        return self.positions[self.at]

    @property
    def now(self) -> Position:
        return self.positions[self.at + 1]

    @property
    def after_the_try(self) -> Position:
        return replay(self.before, self.tried)[-1]

    @property
    def marked(self) -> list[int]:
        """The numbers of the moves that are marked as mistakes or slips."""
        return [mistake.move for mistake in self.review.mistakes]

    def cost(self, number: int) -> float:
        """In points."""
        return 100 * self.review.costs[number - 1]

    def shows(self, made: int, percent: int) -> bool:
        """Whether the graph has this figure after so many moves. Only a certainty may be 0% or 100%."""
        chance, position = 100 * self.review.chances[made], self.positions[made]
        if percent == 0:
            return not can_be_won(position)
        if percent == 100:
            return _all_known(position) and can_be_won(position)
        return abs(chance - percent) <= 1


checkers = Checkers[ReviewScene]()


def _all_known(position: Position) -> bool:
    return len(position.unseen()) <= 1


def _is_unfinished(scene: ReviewScene) -> bool:
    return outcome(scene.positions[-1]) == "playing"


def _is_lost(scene: ReviewScene) -> bool:
    return not can_be_won(scene.positions[-1])


# The summary


@checkers.of("Won, with no clear mistake.")
def _won(scene: ReviewScene) -> bool:
    return outcome(scene.positions[-1]) == "won" and not scene.marked


@checkers.of("Won, despite a mistake at move {number}.")
def _won_despite(scene: ReviewScene, number: int) -> bool:
    return outcome(scene.positions[-1]) == "won" and bool(_hurt(scene, number))


@checkers.of("Unfinished, with a good chance left: {chance}.")
def _good_chance_left(scene: ReviewScene, chance: int) -> bool:
    return _is_unfinished(scene) and chance >= _GOOD_CHANCE and scene.shows(-1, chance)


@checkers.of("Unfinished, with a small chance left: {chance}.")
def _small_chance_left(scene: ReviewScene, chance: int) -> bool:
    return _is_unfinished(scene) and 0 < chance <= _GOOD_CHANCE and scene.shows(-1, chance)


@checkers.of("Unfinished, with a win there for the taking.")
def _win_left(scene: ReviewScene) -> bool:
    return _is_unfinished(scene) and scene.shows(-1, 100)


@checkers.of("From the cards seen so far, a strong player’s chance is {chance}.")
def _chance(scene: ReviewScene, chance: int) -> bool:
    return scene.shows(scene.at, chance)


@checkers.of("Thrown away at move {number}.")
def _thrown_away(scene: ReviewScene, number: int) -> bool:
    return number in scene.marked and scene.shows(number - 1, 100) and scene.shows(number, 0)


@checkers.of("A mistake at move {number} hurt your chances.")
def _hurt(scene: ReviewScene, number: int) -> bool:
    return number in scene.marked and scene.cost(number) > 0


@checkers.of("Move {number} cost you the most.")
def _cost_most(scene: ReviewScene, number: int) -> bool:
    return number in scene.marked and scene.cost(number) == 100 * max(scene.review.costs)


def _only_slips(scene: ReviewScene) -> bool:
    """Whether some slip is there to be seen, and nothing worse."""
    return bool(scene.marked) and all(scene.cost(number) < _BIG for number in scene.marked)


@checkers.of("No big mistake, but small slips added up.")
def _slips(scene: ReviewScene) -> bool:
    return _only_slips(scene) and sum(cost > 0 for cost in scene.review.costs) > 1


@checkers.of("No big mistake, but playing before you had seen the stock cost you.")
def _hasty(scene: ReviewScene) -> bool:
    blind = [
        number
        for number, (before, move) in enumerate(zip(scene.positions, scene.moves, strict=False), 1)
        if move != DRAW and set(before.stock) & set(before.unseen())
    ]
    return _only_slips(scene) and sum(map(scene.cost, blind)) >= _NOTICEABLE


@checkers.of("Lost, with no clear mistake.")
def _lost(scene: ReviewScene) -> bool:
    return _is_lost(scene) and not scene.marked


@checkers.of("Well played, but unlucky.")
def _unlucky(scene: ReviewScene) -> bool:
    costs = [100 * cost for cost in scene.review.costs]
    return bool(_lost(scene)) and max(costs, default=0) < _BIG and sum(costs) < _BIG


@checkers.of("The cards never gave you much of a chance.")
def _hopeless(scene: ReviewScene) -> bool:
    return _is_lost(scene) and 100 * max(scene.review.chances) < _GOOD_CHANCE


# Luck


def _turned_up(scene: ReviewScene, number: int, card: Card) -> bool:
    before, now = scene.positions[number - 1 : number + 1]
    return now.reserve[-1:] == (card,) != before.reserve[-1:] and card in before.unseen()


@checkers.of("Move {number} turned up the {card}, and there was no way to play it.")
def _turned_up_stranded(scene: ReviewScene, number: int, card: Card) -> bool:
    return _turned_up(scene, number, card) and is_stranded(scene.positions[number], card)


@checkers.of("Move {number} turned up an awkward {card}: your chance fell from {before} to {after}.")
def _awkward(scene: ReviewScene, number: int, card: Card, before: int, after: int) -> bool:
    fell = before > after and scene.shows(number - 1, before) and scene.shows(number, after)
    return fell and _turned_up(scene, number, card)


@checkers.of("After one pass through the stock, there was no way to play the reserve’s {card}.")
def _stock_stranded(scene: ReviewScene, card: Card) -> bool:
    seen = next(one for one in scene.positions if not set(one.stock) & set(one.unseen()))
    return is_stranded(seen, card)


@checkers.of("The stock lay badly: your chance fell from {before} to {after}.")
def _stock_lay_badly(scene: ReviewScene, before: int, after: int) -> bool:
    first_pass = [made for made, one in enumerate(scene.positions) if one.pass_number == 1]
    return before > after and scene.shows(0, before) and any(scene.shows(at, after) for at in first_pass)


@checkers.of("No card that the stock could still bring up had anywhere to go.")
def _stock_stuck(scene: ReviewScene) -> bool:
    end = scene.positions[-1]
    return not any(move.card in one.waste for one in by_drawing(end) for move in legal_moves(one))


@checkers.of("It needed the {one} or the {other} to go on, the {below} on its foundation, or a space.")
def _needed(scene: ReviewScene, one: Card, other: Card, below: Card) -> bool:
    card = scene.now.reserve[-1]
    places = {place for place in range(52) if builds_on(scene.now.rules, card, place)}
    return places == {one, other} and below // 13 == card // 13 and (card - below) % 13 == 1


def _luck(scene: ReviewScene) -> float:
    """In points. There is none unless a card turned up."""
    return 100 * scene.review.luck[scene.at] * (len(scene.now.unseen()) < len(scene.before.unseen()))


@checkers.of("The card that turned up was lucky.")
def _lucky_card(scene: ReviewScene) -> bool:
    return _luck(scene) >= _NOTICEABLE


@checkers.of("The card that turned up was unlucky.")
def _unlucky_card(scene: ReviewScene) -> bool:
    return _luck(scene) <= -_NOTICEABLE


@checkers.of("This move lowered your chance, but it is not one of the main mistakes.")
def _lowered(scene: ReviewScene) -> bool:
    return scene.cost(scene.at + 1) >= _NOTICEABLE and scene.at + 1 not in scene.marked


# With every card in view


@checkers.of(
    "The deal could be won, and move {number} lost it.",
    "With every card in view, the deal could be won until move {number}.",
)
def _lost_at(scene: ReviewScene, number: int) -> bool:
    return can_be_won(scene.positions[number - 1]) and not can_be_won(scene.positions[number])


@checkers.of("The deal could be won, and it was lost somewhere from move {first} to move {last}.")
def _lost_between(scene: ReviewScene, first: int, last: int) -> bool:
    return first < last and can_be_won(scene.positions[first - 1]) and not can_be_won(scene.positions[last])


@checkers.of(
    "From the cards seen by then, that move was reasonable.", "Only the hidden cards could have told you so."
)
def _could_not_know(scene: ReviewScene) -> bool:
    number = scene.review.losing_move or 0
    was_sound = number not in scene.marked and scene.cost(number) < _BIG
    return was_sound and not _all_known(scene.positions[number - 1])


@checkers.of("That is with every card in view.", "After this move the game could not be won.")
def _lost_after(scene: ReviewScene) -> bool:
    return not can_be_won(scene.now)


@checkers.of("After this move the game could still be won.")
def _winnable_after(scene: ReviewScene) -> bool:
    return can_be_won(scene.now)


@checkers.of(
    "With every card in view, there was no win from here.",
    "As the hidden cards lay, though, the game could not be won from here.",
)
def _no_win_from_here(scene: ReviewScene) -> bool:
    return not can_be_won(scene.after_the_try)


@checkers.of(
    "This deal could never be won, whatever was played.",
    "As the hidden cards lay, though, this deal could never be won.",
)
def _never_winnable(scene: ReviewScene) -> bool:
    return not can_be_won(scene.positions[0])


@checkers.of("This game can still be won.")
def _still_winnable(scene: ReviewScene) -> bool:
    return _is_unfinished(scene) and can_be_won(scene.positions[-1])


@checkers.of("This deal could be won. The solver is not sure whether it still can.")
def _was_winnable(scene: ReviewScene) -> bool:
    return _is_unfinished(scene) and can_be_won(scene.positions[0])


@checkers.of("The solver is not sure whether this deal could be won.")
def _not_sure(scene: ReviewScene) -> bool:
    return outcome(scene.positions[0]) == "playing" and "winnable" not in scene.review.verdicts


@checkers.of("A way to win, from the deal.", "A way to win, in place of move {number}.")
def _way_to_win(scene: ReviewScene, number: int = 1) -> bool:
    return outcome(replay(scene.positions[number - 1], scene.line)[-1]) == "won"


@checkers.of("A better way, in place of move {number}.")
def _better_way(scene: ReviewScene, number: int) -> bool:
    is_legal = len(replay(scene.positions[number - 1], scene.line)) > 1
    return is_legal and number in scene.marked and scene.line[0] != scene.moves[number - 1]


# Decisions


@checkers.of(
    "You got {found} of {count} real decision right.", "You got {found} of {count} real decisions right."
)
def _decisions(scene: ReviewScene, found: int, count: int) -> bool:
    missed = [one.move for one in scene.review.decisions if not one.found]
    praised = {one.move for one in scene.review.decisions} - set(scene.marked)
    return set(missed) <= set(scene.marked) and (found, count) == (len(praised), len(praised) + len(missed))


def _declined(scene: ReviewScene, move: Move | None) -> bool:
    return move in legal_moves(scene.before) and move != scene.moves[scene.at]


def _into_a_space(position: Position, card: Card) -> list[Move]:
    return [Move(card, to) for to, column in enumerate(position.columns) if not column]


@checkers.of("You were right not to draw past the {card}.")
def _did_not_draw(scene: ReviewScene, card: Card) -> bool:
    return _declined(scene, DRAW) and scene.before.waste[-1:] == (card,) == (scene.moves[scene.at].card,)


@checkers.of(
    "You were right not to send up the {card} here.",
    "You were right not to put the {card} on the {onto} here.",
)
def _did_not_put(scene: ReviewScene, card: Card, onto: Card | None = None) -> bool:
    return _declined(scene, move_onto(scene.before, card, onto))


@checkers.of("You were right not to put the {card} in the space here.")
def _did_not_fill(scene: ReviewScene, card: Card) -> bool:
    moves = _into_a_space(scene.before, card)
    return bool(moves) and all(_declined(scene, move) for move in moves)


@checkers.of("That would have lost the game.")
def _would_have_lost(scene: ReviewScene) -> bool:
    trap = next(one.trap for one in scene.review.decisions if one.move == scene.at + 1)
    return can_be_won(scene.now) and not can_be_won(play(scene.before, trap.move or DRAW))


@checkers.of("That would have cut your chance from {before} to about {after}.")
def _would_have_cut(scene: ReviewScene, before: int, after: int) -> bool:
    return scene.shows(scene.at, before) and 0 < after <= before - _BIG


# A second try


@checkers.of("Last time you drew here.")
def _drew(scene: ReviewScene) -> bool:
    return scene.moves[scene.at] == DRAW


@checkers.of("Last time you sent the {card} to its foundation.")
def _sent_up(scene: ReviewScene, card: Card) -> bool:
    return scene.moves[scene.at] == Move(card, FOUNDATION)


@checkers.of("Last time you put the {card} on the {onto}.")
def _put(scene: ReviewScene, card: Card, onto: Card) -> bool:
    return scene.moves[scene.at] == move_onto(scene.before, card, onto)


@checkers.of("Last time you put the {card} in the space.")
def _filled(scene: ReviewScene, card: Card) -> bool:
    return scene.moves[scene.at] in _into_a_space(scene.before, card)


def _repeats_the_mistake(scene: ReviewScene) -> bool:
    return scene.tried[0] == scene.moves[scene.at]


def _follows_the_advice(scene: ReviewScene) -> bool:
    return list(scene.tried) == list(scene.line[: len(scene.tried)])


@checkers.of("Nothing lost so far. Find the next play.")
def _nothing_lost(scene: ReviewScene) -> bool:
    only_draws = set(scene.tried) == {DRAW} and not _repeats_the_mistake(scene)
    return only_draws and (not _all_known(scene.before) or can_be_won(scene.after_the_try))


@checkers.of("Yes. That is as good as any move here.")
def _as_good(scene: ReviewScene) -> bool:
    """A move after which no card can ever leave the reserve is not as good as a line that frees one."""
    if _repeats_the_mistake(scene):
        return False
    size = len(scene.before.reserve)
    if _follows_the_advice(scene) or len(replay(scene.before, scene.line)[-1].reserve) == size:
        return True
    stock_unseen = set(scene.before.stock) & set(scene.before.unseen())
    return bool(stock_unseen) or any(len(one.reserve) < size for one in reachable(scene.after_the_try))


@checkers.of("Close, but there is a slightly better move.", "The solver cannot tell whether that wins.")
def _not_the_advice(scene: ReviewScene) -> bool:
    return not _follows_the_advice(scene)


@checkers.of("Yes. The game can still be won.")
def _try_keeps_a_win(scene: ReviewScene) -> bool:
    return can_be_won(scene.after_the_try)


@checkers.of("After that, the game cannot be won.")
def _try_loses(scene: ReviewScene) -> bool:
    return not can_be_won(scene.after_the_try)
