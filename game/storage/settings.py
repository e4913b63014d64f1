"""The stored settings: one record each, so that two tabs can change different ones at once."""

from typing import NamedTuple, TypeAlias

from game.storage.fields import Fields, require, whole
from game.storage.kinds import RecordKind

Setting: TypeAlias = str | bool | int


class Choice(NamedTuple):
    saved: int  # milliseconds since 1970
    value: Setting


def _read_choice(fields: Fields) -> Choice:
    require(type(fields["value"]) in (str, bool, int))
    return Choice(whole(fields["saved"]), fields["value"])


def _later(one: Choice, other: Choice) -> Choice:
    return max(one, other, key=lambda choice: (choice.saved, repr(choice.value)))


SETTINGS = RecordKind("setting:", _read_choice, Choice._asdict, "setting", join=_later)
