"""The stored offer to go back to a game that has just left the table, so that it outlasts a reload."""

from typing import NamedTuple

from game.storage.fields import Fields, typed
from game.storage.kinds import RecordKind


class WayBack(NamedTuple):
    game: str  # the id of the game that left
    save: str  # the name of its save, since two tabs may have played it differently
    shown_over: str  # the id of the game that took its place
    had_result: bool  # before it left; if not, going back withdraws the loss


def _read(fields: Fields) -> WayBack:
    game, save, shown_over = (typed(fields[name], str) for name in WayBack._fields[:3])
    return WayBack(game, save, shown_over, typed(fields["had_result"], bool))


WAY_BACK = RecordKind("back", _read, WayBack._asdict)
