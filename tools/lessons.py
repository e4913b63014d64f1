"""Find the lessons' exercises in real games: `python -m tools.lessons`. It rewrites game/data/lessons.txt.

Each idea is a test of a position that gives the card that its tip is about, or None if the idea is not
what the position turns on. tests/learn/test_lessons.py proves the claims again, independently.
"""

from collections.abc import Callable, Iterator
from itertools import count, pairwise
from pathlib import Path

from game.coach.explain.obstacles import find_obstacle
from game.coach.facts import Kind
from game.coach.lines import after
from game.coach.work import Line, run_to_end
from game.engine import DRAW, FOUNDATION, Card, Move, Position, card_code, replay, take_turn
from game.engine.legal import builds_on, goes_up
from game.engine.outcome import within_reach
from game.learn.lessons import LESSONS, Lesson
from game.learn.on_show import greedy_line, on_show
from game.learn.plays import fewest_plays, freed_from, options
from game.learn.puzzles import write_puzzle
from game.solver.search import solve
from tools.good_play import is_good_play
from tools.planned_games import Moment, PlannedGame, along, is_won

FILE = Path(__file__).parent.parent / "game/data/lessons.txt"
FIRST_DEAL = 30_001
NODES = 2_000
MOST_ON_THE_COLUMNS = 16  # a crowded table hides the idea
MOST_DRAWS = 12


def plays_of(line: Line) -> list[Move]:
    return [move for move in line if move != DRAW]


def solutions(position: Position, plays: int) -> Iterator[Line]:
    for option in options(position):
        left = plays - (option.play is not None)
        if len(option.after.reserve) < len(position.reserve):
            yield option.moves
        elif left:
            yield from (option.moves + rest for rest in solutions(option.after, left))


def always(moment: Moment, test: Callable[[Position, Line], bool]) -> bool:
    """Whether every solution passes the test, so that the exercise cannot be solved without the idea."""
    puzzle, position = moment
    return test(position, puzzle.solution) and all(
        test(position, line) for line in solutions(position, puzzle.plays)
    )


def is_chain(position: Position, line: Line) -> bool:
    plays = plays_of(line)
    return (
        plays[-1].card == position.reserve[-1]
        and all(move.to != FOUNDATION for move in plays)
        and all(builds_on(position.rules, upper.card, lower.card) for lower, upper in pairwise(plays))
    )


def in_the_stock(position: Position, card: Card) -> bool:
    return card in position.stock + position.waste


def loses(position: Position, move: Move) -> bool:
    return solve(take_turn(position, move).position, nodes=NODES, shorten=False).verdict == "unwinnable"


def comes_before(position: Position, one: Card, other: Card) -> bool:
    cards = position.waste + position.stock[::-1]
    return one in cards and other in cards and cards.index(one) < cards.index(other)


def trap(moment: Moment, kind: Kind) -> Move | None:
    """A play on show that spoils the route by that kind of mistake, and loses the game."""
    puzzle, position = moment
    for move in on_show(position):
        cause = find_obstacle(position, move, puzzle.solution)
        if cause and cause.kind == kind:
            search = fewest_plays(
                take_turn(position, move).position, freed_from(position), puzzle.plays, NODES
            )
            if run_to_end(search).line is None and loses(position, move):
                return move
    return None


def packets(moment: Moment) -> Card | None:
    puzzle, position = moment
    link = plays_of(puzzle.solution)[0].card
    hidden = set(position.stock) - within_reach(position)
    decoy = any(builds_on(position.rules, position.reserve[-1], card) for card in hidden)
    fresh = not position.waste and 2 <= puzzle.solution.count(DRAW) <= 5
    plain = all(option.play for option in options(position))
    return link if fresh and plain and decoy and link in position.stock and always(moment, is_chain) else None


def chains(moment: Moment) -> Card | None:
    puzzle, position = moment
    links = [move.card for move in plays_of(puzzle.solution)[:-1]]
    return links[0] if within_reach(position) >= set(links) and always(moment, is_chain) else None


def climb(moment: Moment) -> Card | None:
    def climbs(position: Position, line: Line) -> bool:
        suit, plays = position.reserve[-1] // 13, plays_of(line)
        return plays[-1].card == position.reserve[-1] and all(
            move.to == FOUNDATION and move.card // 13 == suit for move in plays
        )

    puzzle, position = moment
    cards = [move.card for move in plays_of(puzzle.solution)]
    started = position.foundations[cards[0] // 13]
    return cards[0] if started and DRAW in puzzle.solution and always(moment, climbs) else None


def decline(moment: Moment) -> Card | None:
    move = trap(moment, "packets")
    unused = (
        move
        and move.card in moment.position.waste
        and always(moment, lambda _, line: all(play.card != move.card for play in line))
    )
    return move.card if move and unused else None


def shift(moment: Moment) -> Card | None:
    puzzle, position = moment
    second = plays_of(puzzle.solution)[1]

    def by_shifting(position: Position, line: Line) -> bool:
        spare, *rest = plays_of(line)
        unrelated = not builds_on(position.rules, rest[0].card, spare.card) and rest[0].to != FOUNDATION
        return comes_before(position, spare.card, second.card) and unrelated and rest[0].card == second.card

    buried = in_the_stock(position, second.card) and second.card not in within_reach(position)
    plain = all(option.play for option in options(position))
    chained = is_chain(position, tuple(plays_of(puzzle.solution)[1:]))
    return second.card if buried and plain and chained and always(moment, by_shifting) else None


def order(moment: Moment) -> Card | None:
    def comes_back(position: Position, line: Line) -> bool:
        taken = [move.card for move in plays_of(line) if in_the_stock(position, move.card)]
        return position.waste[-1] in taken and comes_before(position, position.waste[-1], taken[0])

    move = trap(moment, "packets")
    return move.card if move and move.card in moment.position.waste and always(moment, comes_back) else None


def space(moment: Moment) -> Card | None:
    puzzle, position = moment
    bottom = puzzle.solution[-1].card

    def by_a_space(position: Position, line: Line) -> bool:
        return line[-1].card == bottom != position.reserve[-1]

    on_show_already = any(column[0] == bottom for column in position.columns)
    return bottom if on_show_already and DRAW in puzzle.solution and always(moment, by_a_space) else None


def twins(moment: Moment) -> Card | None:
    def uncovered(position: Position, line: Line) -> list[Card]:
        return [
            column[column.index(move.card) - 1]
            for here, move in zip(replay(position, line), line, strict=False)
            for column in here.columns
            if move.to != FOUNDATION and move.card in column[1:]
        ]

    puzzle, position = moment
    card = next(iter(uncovered(position, puzzle.solution)), None)
    covered = any(card in column[:-1] for column in position.columns)
    return card if covered and always(moment, lambda *solved: card in uncovered(*solved)) else None


def hold(moment: Moment) -> Card | None:
    def built_on(position: Position, line: Line) -> list[Card]:
        made = zip(replay(position, line), line, strict=False)
        return [here.columns[move.to][-1] for here, move in made if move.to >= 0]

    move = trap(moment, "sent-up")
    needed = move and move.to == FOUNDATION and always(moment, lambda *solved: move.card in built_on(*solved))
    return move.card if move and needed else None


def ending(moment: Moment) -> Card | None:
    puzzle, position = moment
    up = next((move for move in on_show(position) if move.to == FOUNDATION), None)
    plays = plays_of(puzzle.solution)
    builds = plays[0].to != FOUNDATION and in_the_stock(position, plays[0].card)
    if not (up and builds and loses(position, up)):
        return None
    hurried = take_turn(position, up).position
    end = after(hurried, greedy_line(hurried))
    ready = [card for card in end.waste + end.stock if goes_up(end, card)]
    stranded = min(ready, key=lambda card: (card - end.base) % 13)
    return stranded if stranded not in within_reach(position) else None


def filling(moment: Moment) -> Card | None:
    puzzle, position = moment
    first = plays_of(puzzle.solution)[0]
    empties = any(column[:1] == (first.card,) for column in position.columns)
    if not (empties and position.waste and first in on_show(position) and loses(position, first)):
        return None
    return after(position, puzzle.solution[: puzzle.solution.index(first)]).waste[-1]


# Each idea, and the plays that may have to be seen ahead in each of its exercises.
_SHORT, _LONGER = (2, 3), (3, 4)
IDEAS: dict[Lesson, tuple[Callable[[Moment], Card | None], list[tuple[int, ...]]]] = {
    "packets": (packets, [(2,), (2,), (2,)]),
    "chains": (chains, [(3,), (3,), (4,)]),
    "climb": (climb, [(2,), (3,), (4,)]),
    "decline": (decline, [_SHORT, _SHORT, _LONGER]),
    "shift": (shift, [(3,), (3,), (4,)]),
    "order": (order, [(3,), _LONGER, _LONGER]),
    "space": (space, [(2,), (3,), (3,)]),
    "twins": (twins, [_SHORT, _SHORT, _LONGER]),
    "hold": (hold, [_SHORT, _SHORT, _LONGER]),
    "ending": (ending, [(1,), (2,), (2,)]),
    "filling": (filling, [(1,), (1,), (2,)]),
}
_ENDINGS = ("ending", "filling")


def is_clear(moment: Moment) -> bool:
    puzzle, position = moment
    if puzzle.goal == "win":
        return puzzle.plays > 0 and position.placed >= 12
    tidy = sum(map(len, position.columns)) <= MOST_ON_THE_COLUMNS and len(position.reserve) > 2
    return tidy and 2 <= puzzle.plays <= 4 and puzzle.solution.count(DRAW) <= MOST_DRAWS


def is_worth_solving(moment: Moment) -> bool:
    puzzle, position = moment
    if puzzle.goal == "win":
        return not is_won(after(position, greedy_line(position)))
    solved = after(position, puzzle.solution)
    return is_good_play(puzzle) and solve(solved, nodes=NODES, shorten=False).verdict == "winnable"


def main() -> None:
    wanted: dict[str, list[tuple[int, ...]]] = {lesson: list(plays) for lesson, (_, plays) in IDEAS.items()}
    found = []
    for number in count(FIRST_DEAL):
        game = PlannedGame(number, most_states=300)
        moments = [*game.routes, *(game.endings(40) if any(wanted[name] for name in _ENDINGS) else ())]
        matches = (
            (lesson, card, moment)
            for start in moments
            for moment in filter(is_clear, along(start))
            for lesson, (idea, _) in IDEAS.items()
            if any(moment.puzzle.plays in plays for plays in wanted[lesson])
            if (lesson in _ENDINGS) == (moment.puzzle.goal == "win")
            if (card := idea(moment)) is not None and is_worth_solving(moment)
        )
        if match := next(matches, None):
            lesson, card, (puzzle, _) = match
            wanted[lesson].remove(next(plays for plays in wanted[lesson] if puzzle.plays in plays))
            line = f"{lesson} {card_code(card)} {write_puzzle(puzzle)}\n"
            found.append((LESSONS.index(lesson), puzzle.plays, len(puzzle.solution), line))
            print(f"Deal {number}: {lesson}; {sum(map(len, wanted.values()))} to find", flush=True)
        if not any(wanted.values()):
            break
    FILE.write_text("".join(line for *_, line in sorted(found)))


if __name__ == "__main__":
    main()
