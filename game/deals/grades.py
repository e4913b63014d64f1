"""How hard a deal is for someone who cannot see its hidden cards: a simulated player tries it."""

from game.coach.no_peek.player import play_game
from game.coach.proofs import prove
from game.coach.work import Work
from game.engine import DRAW, FOUNDATION, Move, Position, legal_moves, take_turn

GRADES = ("easy", "medium", "hard")
TRIES = 12
EASY_WINS = 7
MEDIUM_WINS = 3
PROOF_NODES = 2_000

_OVERLOOKS = 15  # the percentage of chances to build from the waste that the casual player misses
_GAME_WORK = 130


def grading(position: Position) -> Work[str | None]:
    """The grade of a deal that is proved winnable, by a casual win or by the solver, or else None.

    Easy: a casual player wins it more often than not. Medium: that player wins it now and then. Hard: that
    player hardly ever does, so it takes planning.
    """
    wins = 0
    for seed in range(TRIES):
        wins += (yield from trying(position, seed)) == 52
    if wins >= MEDIUM_WINS:
        return "easy" if wins >= EASY_WINS else "medium"
    return "hard" if wins or (yield from proved(position)) else None


def is_fair(position: Position) -> Work[bool]:
    """Whether the coach wins it without peeking or undo."""
    _, end = yield from play_game(position)
    return end.placed == 52


def trying(position: Position, seed: int) -> Work[int]:
    """How many cards the casual player gets up."""
    yield _GAME_WORK
    return casual_game(position, seed).placed


def proved(position: Position, nodes: int = PROOF_NODES) -> Work[bool]:
    return (yield from prove(position, nodes, shorten=False)).verdict == "winnable"


def casual_game(position: Position, seed: int) -> Position:
    """Where a game ends for a player who takes what is on show, never plans, and misses a play at times."""
    idle_passes, chance = 0, seed
    while position.placed < 52 and idle_passes < 3:
        best, best_appeal = None, 0
        for move in legal_moves(position):
            chance = (chance * 1_103_515_245 + 12_345) % 2**31
            appeal = _appeal(position, move, chance >> 16, careful=idle_passes > 1)
            if appeal > best_appeal:
                best, best_appeal = move, appeal
        if best is None:
            break
        idle_passes = idle_passes + (not position.stock) if best == DRAW else 0
        position, steps = take_turn(position, best)
        if len(steps) > 1:
            idle_passes = 0
    return position


def _appeal(position: Position, move: Move, luck: int, *, careful: bool) -> int:
    """Above 0 only for a draw or a move that gets somewhere, so a game always ends."""
    if move == DRAW:
        return 1
    whim, card, up = luck % 30, move.card, move.to == FOUNDATION
    if card in position.reserve[-1:]:
        return 100 + 20 * up + whim
    if card in position.waste[-1:]:
        overlooked = not up and not careful and luck // 30 % 100 < _OVERLOOKS
        return 0 if overlooked else 40 + 30 * up + whim
    if up:
        return 70 + whim
    column = next(column for column in position.columns if card in column)
    if column[0] == card:
        return 80 + whim
    under = column[column.index(card) - 1]
    return 50 + whim if (under - position.base) % 13 == position.foundations[under // 13] else 0
