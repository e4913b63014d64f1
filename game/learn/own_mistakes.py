"""The player's own mistakes as puzzles, which come back after growing gaps until one is solved at once."""

from binascii import crc32
from datetime import date, timedelta

from game.coach.work import Line
from game.decks.parse import parse_deal
from game.engine import Deal, Move, Rules, format_moves, parse_moves, parse_rules, replay, start
from game.engine.errors import InputError
from game.learn.puzzles import Puzzle
from game.storage.learning import LONGEST_MOVES, KeptMistake

GAPS = (1, 2, 4, 8, 16, 32)  # days: after the game, after one miss, after two...


def mistake_to_keep(
    deal: Deal, rules: Rules, moves: Line, kind: str, better: Line, today: str, stamp: int
) -> dict[str, KeptMistake]:
    """The record of the mistake that ends `moves`, by name, or nothing if it cannot be a puzzle.

    The name comes from its position, so that reviewing a game twice keeps it once.
    """
    texts = str(deal), str(rules), format_moves(moves), format_moves(better)
    if not better or max(map(len, texts)) > LONGEST_MOVES:
        return {}
    name = f"{crc32(f'{deal} {rules} {format_moves(moves[:-1])}'.encode()):08x}"
    return {name: KeptMistake(False, 0, _later(today, 0), stamp, kind, *texts)}


def after_try(mistake: KeptMistake, clean: bool, today: str, stamp: int) -> KeptMistake:
    """The mistake after a try at it: solved, or due again later.

    A miss also makes it new again, so that later games' mistakes do not crowd it out during its gap.
    """
    if clean:
        return mistake._replace(solved=True)
    return mistake._replace(misses=mistake.misses + 1, due=_later(today, mistake.misses + 1), kept=stamp)


def gap_after(misses: int) -> int:
    """The days until a mistake comes back, after so many misses."""
    return GAPS[min(misses, len(GAPS) - 1)]


def _later(today: str, misses: int) -> str:
    return (date.fromisoformat(today) + timedelta(gap_after(misses))).isoformat()


def unsolved(mistakes: dict[str, KeptMistake]) -> list[str]:
    """The names of the mistakes not yet solved, the soonest due first."""
    return sorted((name for name, kept in mistakes.items() if not kept.solved), key=lambda n: mistakes[n].due)


def due(mistakes: dict[str, KeptMistake], today: str) -> list[str]:
    """The names of the unsolved mistakes whose day has come."""
    return [name for name in unsolved(mistakes) if mistakes[name].is_due(today)]


def as_puzzle(mistake: KeptMistake) -> tuple[Puzzle, Move] | None:
    """A mistake as a puzzle, and the move that was made. None if what was stored does not play through."""
    try:
        rules = parse_rules(mistake.rules)
        deal, moves, better = (
            parse_deal(mistake.deal, rules),
            parse_moves(mistake.moves),
            parse_moves(mistake.better),
        )
        before = replay(start(deal, rules), moves)[-2:][0]
        replay(before, better)
    except InputError:
        return None
    return (
        (Puzzle("better", deal, rules, tuple(moves[:-1]), tuple(better)), moves[-1])
        if moves and better
        else None
    )
