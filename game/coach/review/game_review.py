"""After a game: the chance through it, its mistakes and its luck, and whether it could have been won."""

from collections.abc import Generator, Sequence

from game.coach.chance.calibration import has_chance
from game.coach.facts import Decision, Mistake, Phase, Review
from game.coach.hints.hint import hint_with_peeking
from game.coach.proofs import is_win
from game.coach.review.decisions import found_in_the_ending, found_in_the_reserve
from game.coach.review.graph import Graph, charting
from game.coach.review.mistakes import AS_GOOD, SUSPECT, Finding, examining, examining_the_ending
from game.coach.review.story import is_left, telling
from game.coach.review.verdicts import Timeline, tracing
from game.coach.seen import all_known, is_looking
from game.coach.work import Draft, Line, Work
from game.engine import Move, Position

REVIEW_NODES = 40_000
REVIEW_EFFORT = 500_000
_MOST_SHOWN = 3
_MOST_EXAMINED = 5
_SLIPS_EXAMINED = 3
_ADDS_UP = 0.2  # the cost of a game's small slips


def reviewing(
    positions: Sequence[Position], moves: Sequence[Move], *, known: Line = (), nodes: int = REVIEW_NODES
) -> Generator[int | Draft, None, Review]:
    """`known` is a line that may still win from the last position."""
    review = Review(tuple("unknown" for _ in positions))
    rated = has_chance(positions[0].rules)
    graph = (yield from charting(review, positions, moves)) if rated else Graph([], [])
    findings = yield from _findings(positions, moves, graph)
    mistakes = [finding.mistake for finding in findings.values() if finding.mistake]
    mistakes.sort(key=lambda mistake: -mistake.cost)
    review = graph.drawn(review, positions)._replace(mistakes=tuple(mistakes[:_MOST_SHOWN]))
    yield Draft(review)

    review = yield from _proved(review, positions, moves, known, nodes)
    if rated:
        review = graph.with_ending(review.verdicts).drawn(review, positions)
    if (losing := review.losing_move) and review.better and all(one.move != losing for one in mistakes):
        lost = yield from examining_the_ending(positions[:losing], moves[losing - 1], review.better)
        if all_known(positions[losing - 1]):
            mistakes.insert(0, lost)
        elif lost.cards:
            review = review._replace(losing=lost)
    # What the deeper look did not bear out is not held against the player.
    costs = [min(cost, findings[i].cost) if i in findings else cost for i, cost in enumerate(review.costs)]
    review = review._replace(mistakes=tuple(mistakes[:_MOST_SHOWN]))
    if sum(costs) >= _ADDS_UP and not mistakes and not is_left(review, positions[-1]):
        review = review._replace(slip=(yield from _largest_slip(positions, moves, graph, costs)))
    if rated and (losing := review.losing_move):
        review = review._replace(hidden=costs[losing - 1] <= AS_GOOD)
    review = yield from telling(review, positions)
    yield Draft(review)

    decisions = yield from _decisions(review, positions, moves, graph, mistakes)
    return review._replace(decisions=decisions, complete=True)


def _findings(positions: Sequence[Position], moves: Sequence[Move], graph: Graph) -> Work[dict[int, Finding]]:
    """A deeper look at the moves before the ending that seem to have cost most, the costliest first."""
    found = {}
    for index, cost in sorted(enumerate(graph.costs), key=lambda pair: -pair[1])[:_MOST_EXAMINED]:
        if cost >= SUSPECT:
            found[index] = yield from examining(
                positions[: index + 1], moves[index], graph.prospects[index].chance, cost
            )
    return found


def _largest_slip(
    positions: Sequence[Position], moves: Sequence[Move], graph: Graph, costs: Sequence[float]
) -> Work[Mistake | None]:
    """Too small to be called a mistake, but it has a cause all the same."""
    for index in sorted(range(len(graph.costs)), key=lambda index: -costs[index])[:_SLIPS_EXAMINED]:
        if costs[index] > AS_GOOD:
            chance, cost = graph.prospects[index].chance, graph.costs[index]
            slip = (yield from examining(positions[: index + 1], moves[index], chance, cost, AS_GOOD)).mistake
            if slip and slip.kind != "other":
                return slip
    return None


def _proved(
    review: Review, positions: Sequence[Position], moves: Sequence[Move], known: Line, nodes: int
) -> Work[Review]:
    if is_win(positions[-1], known):
        timeline = Timeline(len(positions), len(moves), len(positions), known)
    else:
        timeline = yield from tracing(positions, moves, nodes, lost=False)
    review = review._replace(verdicts=tuple(map(timeline.verdict, range(len(positions)))))
    if not timeline.line:
        return review
    last = timeline.last_winnable
    hint = yield from hint_with_peeking(positions[: last + 1], moves[:last], proof=timeline.line)
    review = review._replace(better=hint.plan, better_from=last)
    if timeline.first_lost == last + 1 < len(positions):
        return review._replace(losing_move=last + 1, hidden=hint.peeked)
    return review


def _decisions(
    review: Review,
    positions: Sequence[Position],
    moves: Sequence[Move],
    graph: Graph,
    mistakes: Sequence[Mistake],
) -> Work[tuple[Decision, ...]]:
    """Mistakes of the first look through the stock are left out, since nobody is credited for looking."""
    sound = [index for index, cost in enumerate(graph.costs) if cost <= AS_GOOD]
    found = yield from found_in_the_reserve(positions, moves, graph.prospects, sound)
    kept = review.verdicts.count("winnable")
    found += yield from found_in_the_ending(positions[:kept], moves[: max(kept - 1, 0)], review.better or ())
    for mistake in mistakes:
        before = positions[mistake.move - 1]
        if not is_looking(before):
            phase: Phase = "ending" if all_known(before) else "reserve"
            found.append(Decision(mistake.move, phase, False, mistake.played, mistake.cost))
    return tuple(sorted(found))
