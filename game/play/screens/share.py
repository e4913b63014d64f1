"""What the Share sheet shows: a game's links, and the player's result beside a friend's."""

from typing import NamedTuple

from game.deals.starters import day_of
from game.decks.parse import parse_deal
from game.engine import DEMON, NotationError, parse_rules
from game.engine.game import Game
from game.play import friends
from game.play.links import Link
from game.play.state import Context
from game.storage.reviews_and_scores import Rival, Score
from game.text import names


class ShareScreen(NamedTuple):
    heading: str
    link: Link  # with the moves made
    own: Score | None
    rival: Rival | None


def read_share(context: Context) -> ShareScreen:
    """What Share shows for the game on the table, or the one under review."""
    return _screen(context, context.subject)


def read_last_reply(context: Context) -> ShareScreen:
    """What Share shows for the deal that a friend's result last came for, whatever is on the table."""
    rivals = context.store.notes().rivals
    deal, _, rules = max(rivals, key=rivals.__getitem__, default="").partition(" ")
    try:
        game = Game("", parse_deal(deal), parse_rules(rules), 0.0, "link")
    except NotationError:
        return read_share(context)
    game.day = day_of(game.deal, context.world.today()) if game.rules == DEMON else None
    return _screen(context, game)


def _screen(context: Context, game: Game) -> ShareScreen:
    preset = context.settings.preset_of(game.rules)
    origin = game.origin if game.deal.number else "link"  # a friend cannot be told "Your own deck"
    heading = names.tags(names.rules_name(game.rules, preset), names.deal_name(game.deal, origin, game.day))
    link = Link(game.deal, game.rules, preset, game.made)
    return ShareScreen(heading, link, friends.own_score(context, game), friends.rival_of(context, game))
