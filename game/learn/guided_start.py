"""The guided start: the opening of a real deal, which happens to hold each kind of move in a good order."""

from typing import Literal, NamedTuple, TypeAlias

from game.engine import DRAW, Card, Move, parse_card, parse_move

Topic: TypeAlias = Literal["build", "draw", "waste", "run", "foundation", "base", "through", "redeal"]

DEAL = 17_681
STARTED = "guided-start"  # the mark for finishing it


class Stage(NamedTuple):
    """One step of the guided start: what it teaches, and the move to make so many times."""

    topic: Topic
    move: Move
    times: int = 1
    marked: tuple[Card, ...] = ()  # the cards that its words speak of


STAGES = (
    Stage("build", parse_move("7D-2")),
    Stage("draw", DRAW),
    Stage("waste", parse_move("5H-3")),
    Stage("run", parse_move("6C-2")),
    Stage("foundation", parse_move("TS-F")),
    Stage("base", DRAW, times=3),
    Stage("through", DRAW, times=8, marked=(parse_card("9D"),)),
    Stage("redeal", DRAW),
)
