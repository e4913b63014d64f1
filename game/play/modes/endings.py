"""The message for a game that is won, stuck, ready to finish or somebody else's. It is made at each draw."""

from game.engine.game import Game
from game.play import policy
from game.play.messages import Button, Message
from game.play.state import Context
from game.text import endings as words
from game.text.catalogue import sentences

_GIVE_WAY = ("share", "restart")  # to Compare, so that the ending is no taller


def finish() -> Message:
    return Message("finish", words.NOTHING_TO_DECIDE(), actions=_buttons("finish"), closable=False)


def theirs(game: Game, *, can_finish: bool) -> Message:
    """The message over someone else's game, which came in a link."""
    more = ["review"] if game.outcome == "stuck" else ["finish"] * can_finish
    actions = (Button(words.PLAY_IT_FIRST(), "restart"), *_buttons("watch-theirs", *more))
    return Message("theirs", words.theirs(game), words.THEIRS(), actions, closable=game.outcome == "playing")


def ending(context: Context, game: Game, honours: str) -> Message:
    """The message that ends a game, with how it compares to a friend's result or else to par."""
    from game.play import friends, par  # neither is needed until a game ends
    from game.text import daily
    from game.text import friends as friends_words

    message = _won(game, honours) if game.outcome == "won" else _stuck(game)
    if (rival := friends.rival_of(context, game)) and (own := friends.own_score(context, game)):
        others = (action for action in message.actions if action.command not in _GIVE_WAY)
        verdict = friends_words.verdict(friends.standing(own, rival.score))
        compare = Button(friends_words.COMPARE(), "share")
        return message._replace(footnote=sentences(verdict, message.footnote), actions=(compare, *others))
    if known := par.par_of(context, game.deal, game.rules):
        remark = daily.against_par(known, game.position.placed, game.cursor, unaided=policy.is_unaided(game))
        return message._replace(footnote=sentences(remark, message.footnote))
    return message


def honours(context: Context, game: Game) -> str:
    """The records and streaks that a win has set. This reads every result, so it is not for mid-move."""
    from game.play.days import daily_streak, full_months

    statistics = context.store.statistics(game.rules)
    sets_records = not game.practice and statistics.won > 1
    return words.honours(
        best_time=sets_records and statistics.best_seconds == int(game.seconds),
        fewest_moves=sets_records and statistics.fewest_moves == game.cursor,
        streak=0 if game.practice else statistics.streak,
        daily_streak=daily_streak(context)[0] if game.day else 0,
        full_month=game.day is not None and game.day[:7] in full_months(context),
    )


def _won(game: Game, honours: str) -> Message:
    actions = _buttons("next-deal", "review", "share", "statistics")
    return Message("won", words.won(game), words.BEATEN(), actions, closable=False, footnote=honours)


def _stuck(game: Game) -> Message:
    if game.cursor:
        title = words.STUCK()
        actions = _buttons("review", *["undo"] * policy.allows_undo(game), "restart", "next-deal")
    else:
        title, actions = words.STUCK_AT_ONCE(), _buttons("next-deal")
    return Message("stuck", words.stuck(game), title, actions, closable=False)


def _buttons(*commands: str) -> tuple[Button, ...]:
    return tuple(Button(words.BUTTONS[command](), command) for command in commands)
