"""Friends' results, which travel in links: `?deal=42&beat=52-143-312-clean&from=Ana`.

The figures are the cards up, the moves and the seconds, and the word says what help was taken.
"""

from urllib.parse import quote

from game.engine import Deal, Rules
from game.engine.game import Game
from game.play.effects import AddNotes, Effects, Post, Say
from game.play.links import Link
from game.play.messages import Button, Message
from game.play.state import Context
from game.storage.reviews_and_scores import (
    LONGEST_NAME,
    MOST_SECONDS,
    Aid,
    Notes,
    Rival,
    Score,
    checked_score,
    deal_key,
)
from game.text import friends as words

_LONGEST_SCORE = 30  # characters
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian words and of many emoji


def query(link: Link, score: Score, name: str) -> str:
    """The address of a challenge, from its question mark on."""
    signature = f"&from={quote(tidy_name(name), safe='').replace('.', '%2E')}" if tidy_name(name) else ""
    return f"{link.query()}&beat={'-'.join(map(str, score))}{signature}"


def read_score(text: str) -> Score | None:
    *figures, aid = text[:_LONGEST_SCORE].split("-")
    if len(figures) != 3 or not all(figure.isascii() and figure.isdecimal() for figure in figures):
        return None
    placed, moves, seconds = map(int, figures)
    try:
        return checked_score(placed, moves, seconds, aid) if len(text) <= _LONGEST_SCORE else None
    except ValueError:
        return None


def tidy_name(typed: str) -> str:
    """The name cut short, on one line, and with nothing invisible that could reorder the words around it."""
    one_line = " ".join(typed[: 10 * LONGEST_NAME].split())
    shown = (letter for letter in one_line if letter.isprintable() or letter in _JOINERS)
    return "".join(shown)[:LONGEST_NAME].strip(" " + _JOINERS)


def take_challenge(context: Context, link: Link, beat: str, name: str) -> tuple[Effects, bool]:
    """Keep the result that a link carries. Also returns whether it answers one of the player's own."""
    assert link.deal is not None
    score, own = read_score(beat), counted_score(context, link.deal, link.rules)
    if score is None:
        return [Post(Message("notice", words.UNREADABLE()))], False
    if score == own:  # the player's own link
        return [], False
    rival = Rival(context.store.next_stamp(), tidy_name(name), score)
    keep = AddNotes(Notes(rivals={deal_key(link.deal, link.rules): rival}))
    if own is None or not context.has_game:
        return [keep], False
    compare = (Button(words.COMPARE(), "compare"),)
    return [
        keep,
        Say(Message("answer", words.verdict(standing(own, score)), words.reply(rival.name), compare)),
    ], True


def challenge(context: Context, game: Game) -> Message | None:
    """What there is to beat at this deal, or how the two results compare if the player has one already."""
    if game.outcome != "playing" or not (rival := rival_of(context, game)):
        return None
    if own := own_score(context, game):
        title, text = words.reply(rival.name), words.verdict(standing(own, rival.score))
        return Message("challenge", text, title, (Button(words.COMPARE(), "share"),))
    title, text = words.challenge(rival.name), words.to_beat(rival.score)
    return Message("challenge", text, title, (Button(words.ACCEPT(), "dismiss"),))


def rival_of(context: Context, game: Game) -> Rival | None:
    return context.store.notes().rivals.get(deal_key(game.deal, game.rules))


def own_score(context: Context, game: Game) -> Score | None:
    """The result that counts for this deal, unless the game is practice and has one of its own to show."""
    if game.practice and game.cursor and game.outcome != "playing" and game.origin != "theirs":
        return Score(game.position.placed, game.cursor, min(int(game.seconds), MOST_SECONDS), "practice")
    return counted_score(context, game.deal, game.rules)


def counted_score(context: Context, deal: Deal, rules: Rules) -> Score | None:
    """The result of the player's first attempt at a deal."""
    if entry := context.store.result_for(Game("", deal, rules, 0.0)):
        aid: Aid = "helped" if entry.helped else "clean"
        return Score(entry.placed, entry.moves, min(entry.seconds, MOST_SECONDS), aid)
    return None


def standing(own: Score, theirs: Score) -> words.Comparison:
    """Who is ahead. A first attempt beats practice. Then come cards, help, and a win's moves and time."""

    def merit(score: Score) -> tuple[int, ...]:
        pace = (-score.moves, -score.seconds) if score.placed == 52 else (0, 0)
        return score.aid != "practice", score.placed, score.aid == "clean", *pace

    for ground, mine, other in zip(words.GROUNDS, merit(own), merit(theirs), strict=True):
        if mine != other:
            return words.Comparison(mine > other, ground)
    return words.Comparison(False, None)
