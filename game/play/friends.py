"""Results in links, as in `?deal=42&beat=52-143-312-clean&from=Ana`: cards, moves, seconds and any help."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.decks.parse import parse_deal
from game.engine import DEMON, NotationError, parse_rules
from game.engine.game import Game
from game.play.links import Link
from game.play.view import Button, Message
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

if TYPE_CHECKING:
    from game.play.table import Table

_LONGEST_SCORE = 30  # characters


def query(link: Link, score: Score, name: str) -> str:
    escaped = "".join(chr(b) if bytes([b]).isalnum() else f"%{b:02X}" for b in tidy_name(name).encode())
    return f"{link.query()}&beat={'-'.join(map(str, score))}{escaped and '&from='}{escaped}"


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
    """Short, on one line, and with nothing invisible that could reorder the words around it."""
    shown = (letter for letter in " ".join(typed[: 10 * LONGEST_NAME].split()) if letter.isprintable())
    return "".join(shown)[:LONGEST_NAME].strip()


def take_challenge(
    table: "Table", link: Link, beat: str, name: str, open_link: Callable[[Link], None]
) -> None:
    """Note the result that a link carries, and open its deal unless the player has a result there already."""
    store, score = table.store, read_score(beat)
    if link.deal is None or link.moves:
        open_link(link)
        return
    own = own_score(table, Game("", link.deal, link.rules, 0.0))
    if score is None:
        table.messages.post(Message("notice", words.UNREADABLE()))
    elif score != own:  # or it is the player's own link
        rival = Rival(store.next_stamp(), tidy_name(name), score)
        store.add_notes(Notes(rivals={deal_key(link.deal, link.rules): rival}))
        if own and table.modes:
            compare = Button(words.COMPARE(), "compare")
            table.tell(
                Message("answer", words.verdict(standing(own, score)), words.reply(rival.name), (compare,))
            )
            return
    open_link(link)
    if score and score != own and table.modes:  # or a stake has yet to be agreed
        _introduce(table)


def last_answered(table: "Table") -> Game | None:
    """An unplayed game of the deal that a friend's result last came for."""
    from game.deals.starters import day_of

    rivals = table.store.notes().rivals
    deal, _, rules = max(rivals, key=rivals.__getitem__, default="").partition(" ")
    try:
        game = Game("", parse_deal(deal), parse_rules(rules), 0.0, "link")
    except NotationError:
        return None
    game.day = day_of(game.deal, table.world.today()) if game.rules == DEMON else None
    return game


def rival_of(table: "Table", game: Game) -> Rival | None:
    return table.store.notes().rivals.get(deal_key(game.deal, game.rules))


def own_score(table: "Table", game: Game) -> Score | None:
    """The result that counts for this deal, unless the game is practice and has one of its own to show."""
    aid: Aid
    if game.practice and game.cursor and game.outcome != "playing" and game.origin != "theirs":
        placed, moves, seconds, aid = game.position.placed, game.cursor, int(game.seconds), "practice"
    elif entry := table.store.result_for(game):
        placed, moves, seconds = entry.placed, entry.moves, entry.seconds
        aid = "helped" if entry.helped else "clean"
    else:
        return None
    return Score(placed, moves, min(seconds, MOST_SECONDS), aid)


def standing(own: Score, theirs: Score) -> words.Comparison:
    """A first attempt beats practice. Then cards count, then having no help, then a win's moves and time."""

    def merit(score: Score) -> tuple[int, ...]:
        pace = (-score.moves, -score.seconds) if score.placed == 52 else (0, 0)
        return score.aid != "practice", score.placed, score.aid == "clean", *pace

    for ground, mine, other in zip(words.GROUNDS, merit(own), merit(theirs), strict=True):
        if mine != other:
            return words.Comparison(mine > other, ground)
    return words.Comparison(False, None)


def greet(table: "Table") -> None:
    """For a challenge that has come back to the table, unplayed, without its link."""
    if not table.playing.greeted and not table.game.moves and not table.game.practice:
        _introduce(table)


def _introduce(table: "Table") -> None:
    """Say what there is to beat, or how the two results compare if the player has one already."""
    game = table.game
    if game.outcome != "playing" or not (rival := rival_of(table, game)):
        return
    table.playing.greeted = True
    if own := own_score(table, game):
        title, text = words.reply(rival.name), words.verdict(standing(own, rival.score))
        table.tell(Message("challenge", text, title, (Button(words.COMPARE(), "share"),)))
    else:
        title, text = words.challenge(rival.name), words.to_beat(rival.score)
        table.tell(Message("challenge", text, title, (Button(words.ACCEPT(), "dismiss"),)))
