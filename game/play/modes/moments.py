"""Turns a review into the moments that its tour stops at, each with its words, arrows and marked cards."""

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.facts import Blow, Decision, Mistake, Reason, Review
from game.coach.hints.reasons import reason
from game.coach.memory import Packets
from game.coach.work import Line
from game.engine import DRAW, FOUNDATION, Card, Move
from game.engine.cards import rank_of
from game.engine.game import Game
from game.engine.legal import builds_on
from game.learn.lessons import LESSON_FOR
from game.play.panels import Arrow, Note, Pin, Tone
from game.text import hints, mistakes
from game.text import review as findings
from game.text import review_controls as words
from game.text.catalogue import sentences
from game.text.lessons import LESSONS

_TURNING_POINT = 0.2  # the least luck that a win is said to have turned on


class Moment(NamedTuple):
    """A position that the review has something to say about."""

    at: int  # the position to show
    move: int  # counted from 1
    tone: Tone
    note: Note
    arrows: tuple[Arrow, ...] = ()
    marked: tuple[Card, ...] = ()
    better: Line = ()  # what to have played, as far as the coach can see
    mistake: Mistake | None = None
    already_lost: bool = False  # it is proved that no win was left here, seeing every card

    @property
    def pin(self) -> Pin:
        return Pin(self.at, self.tone, words.move_number(self.move), self.note.title, self.note.figure)


def moments_of(review: Review, game: Game) -> tuple[Moment, ...]:
    """The moments in the order of a tour: the mistakes, the costliest first, then luck, then the rest.

    Those that need the solver come last, so that a draft's moments keep their places when it answers.
    """
    moments = [_mistake(review, game, mistake) for mistake in review.mistakes]
    if review.blow:
        moments.append(_bad_luck(game, review.blow))
    if review.story == "won" and max(review.luck, default=0) >= _TURNING_POINT:
        moments.append(_good_luck(review, game))
    moments += sorted(_proved_moments(review, game), key=lambda moment: moment.at)
    return tuple(one._replace(already_lost=review.verdicts[one.at] == "unwinnable") for one in moments)


def _proved_moments(review: Review, game: Game) -> Iterator[Moment]:
    """Yields the losing move and the decisions that were got right, where no other moment has their move."""
    taken = {mistake.move for mistake in review.mistakes}
    if review.losing_move and review.better and review.losing_move not in taken:
        yield _losing(review, game, review.losing_move, review.better)
        taken.add(review.losing_move)
    yield from (
        _well_played(review, game, one) for one in review.decisions if one.found and one.move not in taken
    )


def _mistake(review: Review, game: Game, mistake: Mistake) -> Moment:
    at = mistake.move - 1
    tone: Tone = "slip" if mistake.is_slip else "mistake"
    note = Note(
        words.moment(mistake.move, mistakes.kind_name(mistake.kind)),
        mistakes.why(mistake),
        tone,
        words.change(review.chances[at], review.chances[at + 1] - review.luck[at]),
        mistakes.instead(mistake),
        _lesson(mistake, game),
        _stock_before_and_after(mistake),
    )
    arrows = Arrow(game.moves[at], "worse"), advice_arrow(mistake.advice)
    return Moment(at, mistake.move, tone, note, arrows, mistake.cards, mistake.better, mistake)


def _losing(review: Review, game: Game, move: int, win: Line) -> Moment:
    at, cause = move - 1, review.losing
    advice = reason(game.position_at(at), win, peek=True)
    note = Note(
        words.moment(move, words.LAST_CHANCE()),
        words.losing_move_note(mistakes.why(cause) if cause else "", review.hidden),
        "losing",
        better=hints.explained(advice),
        shift=_stock_before_and_after(cause) if cause else None,
    )
    arrows = Arrow(game.moves[at], "worse"), advice_arrow(advice)
    return Moment(at, move, "losing", note, arrows, cause.cards if cause else (), win)


def _bad_luck(game: Game, blow: Blow) -> Moment:
    """Shows the position after the move, since the card that it turned up is the point."""
    note = Note(words.moment(blow.move, words.BAD_LUCK()), findings.bad_luck(blow), "luck")
    if blow.card is None:
        return Moment(blow.move, blow.move, "luck", note)
    places = [card for card in range(52) if builds_on(game.rules, blow.card, card)]
    below = blow.card - rank_of(blow.card) + (rank_of(blow.card) - 1) % 13
    note = note._replace(text=sentences(note.text, words.needed(places, below)))
    return Moment(blow.move, blow.move, "luck", note, marked=(blow.card, *places, below))


def _good_luck(review: Review, game: Game) -> Moment:
    move = review.luck.index(max(review.luck)) + 1
    reserve = game.position_at(move).reserve
    turned_up = reserve[-1:] if reserve != game.position_at(move - 1).reserve else ()
    figure = words.change(*review.chances[move - 1 : move + 1])
    note = Note(words.moment(move, words.GOOD_LUCK()), words.swing(0, max(review.luck)), "luck", figure)
    return Moment(move, move, "luck", note, marked=turned_up)


def _well_played(review: Review, game: Game, decision: Decision) -> Moment:
    at = decision.move - 1
    chance = review.chances[at] if decision.phase == "reserve" else None
    played = reason(game.position_at(at), tuple(game.moves[at:]), peek=True)
    note = Note(
        words.moment(decision.move, words.WELL_PLAYED()),
        sentences(findings.avoided(decision), words.at_stake(chance, decision.cost)),
        "found",
        better=hints.explained(played),
    )
    return Moment(
        at, decision.move, "found", note, (Arrow(decision.trap.move or DRAW, "worse"), advice_arrow(played))
    )


def advice_arrow(advice: Reason) -> Arrow:
    """The arrow for the play that the advice is about, even if draws come first."""
    rises = advice.card is not None and advice.purpose == "goes-up"
    return Arrow(advice.play.move or (Move(advice.card or 0, FOUNDATION) if rises else DRAW), "better")


def _stock_before_and_after(mistake: Mistake) -> tuple[Packets, Packets] | None:
    """The stock before and after, if the move changed its packets and the words are about a card of it."""
    before, after = mistake.packets_before, mistake.packets_after
    shifted = len(_cards(after)) < len(_cards(before)) and any(len(packet) > 1 for packet in before)
    if not shifted or not set(mistake.cards) & set(_cards(after)):
        return None
    return _with_fewer_marks(before, mistake), _with_fewer_marks(after, mistake)


def _with_fewer_marks(stock: Packets, mistake: Mistake) -> Packets:
    """The stock with only the marks that the comparison needs: what comes up, and the card that was taken."""
    return tuple(
        tuple(
            known._replace(
                in_waste=known.card == mistake.played.showing,
                this_pass=known.this_pass and known.card in mistake.cards,
                if_taken=False,
            )
            for known in packet
        )
        for packet in stock
    )


def _cards(stock: Packets) -> list[Card | None]:
    return [known.card for packet in stock for known in packet]


def _lesson(mistake: Mistake, game: Game) -> str:
    """The link to the lesson on this kind of mistake."""
    lesson = LESSON_FOR[mistake.kind]
    if game.rules.draw == 1 and lesson in ("packets", "decline"):  # there are no packets to read
        return ""
    return words.lesson(LESSONS[lesson].title())
