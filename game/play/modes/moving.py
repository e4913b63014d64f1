"""The effects of moving cards, which every mode shows and speaks in the same way."""

from collections.abc import Sequence

from game.engine import FOUNDATIONS, Move, Step
from game.engine.game import Game
from game.play.effects import Announce, CardsChanged, Effects
from game.play.flights import flights_back, flights_of
from game.play.ports import Cue
from game.text import speech


def copy_of(game: Game, moves: Sequence[Move]) -> Game:
    """A game of the same deal with these moves made. It is never saved."""
    copy = Game("", game.deal, game.rules, 0.0)
    copy.adopt(list(moves))
    return copy


def cue_of(steps: Sequence[Step]) -> Cue:
    if any(step.target in FOUNDATIONS for step in steps):
        return "up"
    return "draw" if "stock" in (steps[0].source, steps[0].target) else "move"


def make_move(game: Game, move: Move) -> Effects:
    position, steps = game.play(move)
    cue = cue_of(steps)
    carried = () if cue == "draw" else steps[0].cards
    return [CardsChanged(flights_of(steps), carried), Announce(speech.turn(steps, position), cue)]


def take_back(game: Game, cursor: int, first: int) -> Effects:
    """Go back to a position, which is spoken of as counted from `first`. Only a single move is animated."""
    steps = game.turn_at(cursor).steps if game.cursor == cursor + 1 else ()
    game.go_to(cursor)
    return [CardsChanged(flights_back(steps)), Announce(speech.undone(steps, cursor - first), "undo")]
