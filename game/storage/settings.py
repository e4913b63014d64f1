"""The small records: settings, the deals already dealt, and those prepared ahead."""

from typing import TypeAlias

from game.storage.fields import Fields, deal_number, require, typed, whole
from game.storage.records import Records

Setting: TypeAlias = str | bool | int

SETTING = "setting:"
DEALT = "dealt:"
PREPARED = "prepared:"
MOST_DEALT = 3000
MOST_PREPARED = 50


def read_setting(fields: Fields) -> tuple[int, Setting]:
    """When it was chosen, and its value."""
    require(type(fields["value"]) in (str, bool, int))
    return whole(fields["saved"]), fields["value"]


def read_deals(fields: Fields) -> list[int]:
    return [deal_number(number) for number in typed(fields["deals"], list)]


def deals_at(records: Records, key: str) -> list[int]:
    return list(records.read(key, read_deals) or ())


def add_deals(records: Records, key: str, numbers: list[int], most: int) -> None:
    """Append the numbers that are new, forgetting the oldest beyond `most`."""
    before = deals_at(records, key)
    deals = list(dict.fromkeys(before + numbers))[-most:]
    if deals != before:
        records.write(key, {"deals": deals}, deals)
