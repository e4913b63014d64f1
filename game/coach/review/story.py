"""A game in one line, and the luck that decided it."""

from collections.abc import Sequence

from game.coach.explain.dead_ends import is_stranded
from game.coach.facts import Blow, Review, Story
from game.coach.seen import all_known
from game.coach.work import Work
from game.engine import Position, outcome

_GOOD_CHANCE = 0.3
_BAD_LUCK = -0.08
_STATES = 3_000


def telling(review: Review, positions: Sequence[Position]) -> Work[Review]:
    story = _story(review, positions)
    unlucky = review.chances and story not in ("won", "left", "thrown")
    blow = (yield from _blow(review, positions)) if unlucky else None
    # A card that a mistake left with no way out is not bad luck.
    if blow and any(blow.card == one.cause.stranded is not None for one in review.mistakes):
        blow = None
    return review._replace(story=story, blow=blow)


def is_left(review: Review, last: Position) -> bool:
    """A game can be stuck before its stock has been seen, and the chance does not know that."""
    return bool(review.chances) and review.chances[-1] >= _GOOD_CHANCE and outcome(last) != "stuck"


def _story(review: Review, positions: Sequence[Position]) -> Story:
    if positions[-1].placed == 52:
        return "won"
    if is_left(review, positions[-1]):
        return "left"
    if review.mistakes:
        worst = review.mistakes[0]
        most = not review.chances or worst.cost > review.chances[worst.move - 1] / 2
        return "thrown" if most and review.verdicts[worst.move - 1] != "unwinnable" else "mistakes"
    if not review.chances:
        return "unrated"
    if review.slip:
        return "hasty" if review.slip.kind == "blind" else "slips"
    return "unlucky" if max(review.chances) >= _GOOD_CHANCE else "hopeless"


def _blow(review: Review, positions: Sequence[Position]) -> Work[Blow | None]:
    """The card that ended the game, if it came up with no way out. Failing that, the worst luck."""
    seen = next(
        (i for i, one in enumerate(positions) if one.pass_number > 1 or not one.stock), len(positions)
    )
    last = positions[-1]
    if last.reserve and seen == len(positions) and outcome(last) == "stuck":
        return Blow(seen - 1, "stock", last.reserve[-1])
    if last.reserve and seen < len(positions):
        came = next(i for i in range(seen, len(positions)) if positions[i].reserve == last.reserve)
        by_luck = came == seen or not all_known(positions[came - 1])
        if by_luck and (yield from is_stranded(positions[came], last.reserve[-1], _STATES)):
            return Blow(came, "stranded" if came > seen else "stock", last.reserve[-1])
    looked = min(seen, len(review.luck))
    luck = sum(review.luck[:looked])
    blows = [(luck, Blow(looked, "stock", None, (review.chances[0], review.chances[looked])))]
    for index, luck in enumerate(review.luck[seen:], seen + 1):
        if reserve := positions[index].reserve:
            blows.append(
                (
                    luck,
                    Blow(
                        index, "awkward", reserve[-1], (review.chances[index] - luck, review.chances[index])
                    ),
                )
            )
    luck, blow = min(blows, key=lambda pair: pair[0])
    return blow if luck <= _BAD_LUCK and blow.chances[1] - blow.chances[0] <= _BAD_LUCK else None
