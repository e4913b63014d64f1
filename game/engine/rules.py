"""The options, the presets and their text form. A variant is a value of `Rules`."""

from typing import NamedTuple

from game.engine.errors import Fault, NotationError

MAX_RULES_LENGTH = 500

# Casino's play money.
STAKE = 52
CARD_PAYS = 5

# Each option's values as they are written, Demon's first.
OPTIONS: dict[str, tuple[str, ...]] = {
    "draw": ("3", "1"),
    "passes": ("unlimited", "1", "2", "3"),
    "moves": ("runs", "piles", "piles-or-top"),
    "spaces": ("waste-forced", "waste", "any", "free"),
    "base-from-waste": ("forced", "optional"),
    "build": ("alternate", "suit", "any"),
    "reserve": ("hidden", "open"),
    "layout": ("standard", "small", "twos"),
}


class Layout(NamedTuple):
    """How many cards are dealt to each place. The rest are the stock."""

    reserve: int
    foundations: int
    columns: int


LAYOUTS = {"standard": Layout(13, 1, 4), "small": Layout(12, 1, 3), "twos": Layout(13, 4, 4)}


class Rules(NamedTuple):
    """One version of the game. The defaults are Demon's; `str(rules)` is the text form."""

    draw: int = 3
    passes: int | None = None  # None: no limit
    moves: str = "runs"
    spaces: str = "waste-forced"
    base_from_waste: str = "forced"
    build: str = "alternate"
    reserve: str = "hidden"
    layout: str = "standard"
    stakes: bool = False  # Casino's play money; it changes no move

    def option(self, name: str) -> str:
        """An option's value as it is written."""
        value = getattr(self, name.replace("-", "_"))
        return "unlimited" if value is None else str(value)

    def with_option(self, name: str, value: str) -> "Rules":
        if name not in OPTIONS:
            raise NotationError(Fault("not-an-option", name))
        if value not in OPTIONS[name]:
            raise NotationError(Fault("not-a-value", value, name))
        stored = None if value == "unlimited" else int(value) if value.isdigit() else value
        return self._replace(**{name.replace("-", "_"): stored})  # type: ignore[arg-type]

    def changes_from(self, other: "Rules") -> list[str]:
        """The names of the options in which these rules differ from others."""
        return [name for name in OPTIONS if self.option(name) != other.option(name)]

    @property
    def preset(self) -> str:
        """The nearest preset, so that equal rules are always written the same way."""
        family = [name for name, rules in PRESETS.items() if rules.stakes == self.stakes]
        return min(family, key=lambda name: sum(a != b for a, b in zip(self, PRESETS[name], strict=True)))

    def __str__(self) -> str:
        preset = self.preset
        changes = [f"{name}={self.option(name)}" for name in self.changes_from(PRESETS[preset])]
        return ",".join([preset, *changes])


DEMON = Rules()
_CANFIELD = Rules(spaces="any", base_from_waste="optional")
_DRAW_ONE = _CANFIELD._replace(draw=1, moves="piles-or-top")

PRESETS: dict[str, Rules] = {
    "demon": DEMON,
    "canfield": _CANFIELD,
    "canfield-strict": _CANFIELD._replace(moves="piles", spaces="waste"),
    "superior": _CANFIELD._replace(moves="piles-or-top", spaces="free", reserve="open"),
    "rainfall": _DRAW_ONE._replace(passes=3),
    "rainbow": _DRAW_ONE._replace(passes=1, build="any"),
    "storehouse": _DRAW_ONE._replace(passes=3, build="suit", layout="twos"),
    "chameleon": _DRAW_ONE._replace(passes=1, build="any", layout="small"),
    "casino": _DRAW_ONE._replace(passes=1, stakes=True),
}


def parse_rules(text: str) -> Rules:
    """Read a preset and any changes to it: `demon,draw=1,passes=3`."""
    if len(text) > MAX_RULES_LENGTH:
        raise NotationError(Fault("rules-too-long", numbers=(MAX_RULES_LENGTH,)))
    parts = [part.strip() for part in text.lower().split(",") if part.strip()]
    preset = parts.pop(0) if parts and "=" not in parts[0] else "demon"
    if preset not in PRESETS:
        raise NotationError(Fault("not-a-preset", preset))
    rules = PRESETS[preset]
    given: dict[str, str] = {}
    for part in parts:
        name, equals, value = (piece.strip() for piece in part.partition("="))
        if not equals:
            raise NotationError(Fault("not-a-change", part))
        rules = rules.with_option(name, value)
        if given.setdefault(name, value) != value:
            raise NotationError(Fault("given-twice", value, name))
    return rules
