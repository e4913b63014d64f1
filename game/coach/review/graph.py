"""The chance through a game, with each change put down to the player's move or to the luck of the cards."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from game.coach.chance.best_plan import BY_VERDICT, Prospect
from game.coach.chance.calibration import corrected
from game.coach.chance.estimate import expecting, moving, starting
from game.coach.facts import Review, Verdict
from game.coach.seen import all_known
from game.coach.work import Draft
from game.engine import Move, Position


class Graph(NamedTuple):
    """In the judge's own figures. The ending is left to the proved verdicts."""

    prospects: list[Prospect]  # at each position
    expected: list[float]  # after each move, before the luck of any card that it turns up

    @property
    def costs(self) -> list[float]:
        return [prospect.chance - left for prospect, left in zip(self.prospects, self.expected, strict=False)]

    def with_ending(self, verdicts: Sequence[Verdict]) -> "Graph":
        ending = [Prospect(BY_VERDICT[verdict]) for verdict in verdicts[len(self.prospects) :]]
        return Graph(self.prospects + ending, self.expected + [prospect.chance for prospect in ending[1:]])

    def drawn(self, review: Review, positions: Sequence[Position]) -> Review:
        chances = [corrected(at, one.chance) for at, one in zip(positions, self.prospects, strict=False)]
        left = [
            corrected(at, share)
            for at, share in zip(positions, self.expected[: len(chances) - 1], strict=False)
        ]
        return review._replace(
            chances=tuple(chances),
            costs=tuple(before - middle for before, middle in zip(chances, left, strict=False)),
            luck=tuple(then - middle for middle, then in zip(left, chances[1:], strict=True)),
        )


def charting(
    review: Review, positions: Sequence[Position], moves: Sequence[Move]
) -> Generator[int | Draft, None, Graph]:
    graph = Graph([(yield from starting(positions[0]))], [])
    for index, move in enumerate(moves):
        prospect, position = graph.prospects[-1], positions[index]
        if all_known(positions[index + 1]):
            graph.expected.append((yield from expecting(prospect, position, move)))
            break
        change = yield from moving(prospect, position, move)
        graph.expected.append(change.expected)
        graph.prospects.append(change.prospect)
        if not index % (1 + index // 20):  # ever more rarely, since each draft holds the whole graph
            yield Draft(graph.drawn(review, positions))
    return graph
