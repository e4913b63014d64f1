"""Under which rules the chance of a win came true when it was measured, and with what correction.

`python -m bench.coach_chance` writes the table. The page imports this.
"""

import json
import math
from functools import cache
from typing import Any

from game import data
from game.engine import Position, Rules


def has_chance(rules: Rules) -> bool:
    return bool(_row(rules).get("trusted"))


def corrected(position: Position, share: float) -> float:
    """The judge's figure for a position, as the share of such games that the no-peek player won."""
    return rescaled(share, *_row(position.rules)["corrections"][stage(position)])


def stage(position: Position) -> str:
    return "first pass" if position.pass_number == 1 and position.stock else "later"


def rescaled(share: float, slope: float, offset: float) -> float:
    """A straight line in log-odds, which leaves certainties alone."""
    if not 0 < share < 1:
        return share
    return 1 / (1 + math.exp(-offset - slope * math.log(share / (1 - share))))


@cache
def _row(rules: Rules) -> dict[str, Any]:
    row: dict[str, Any] = json.loads(data.read("chance.json")).get(str(rules._replace(stakes=False)), {})
    return row
