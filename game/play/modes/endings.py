"""What a position says for itself. These are derived at every draw, so nothing can lose them."""

from game.counting import terms
from game.engine.game import Game
from game.play.view import Button, Message
from game.storage.store import Store
from game.text import endings as words


def finish() -> Message:
    return Message("finish", words.NOTHING_TO_DECIDE(), actions=_buttons("finish"), closable=False)


def won(game: Game, honours: str) -> Message:
    actions = _buttons("next-deal", "review", "share", "statistics")
    return Message("won", words.won(game), words.BEATEN(), actions, closable=False, footnote=honours)


def stuck(game: Game) -> Message:
    if not game.cursor:
        return Message(
            "stuck", words.stuck(game), words.STUCK_AT_ONCE(), _buttons("next-deal"), closable=False
        )
    actions = _buttons("review", *["undo"] * terms(game).undo, "restart", "next-deal")
    return Message("stuck", words.stuck(game), words.STUCK(), actions, closable=False)


def theirs(game: Game, *, can_finish: bool) -> Message:
    """A game that came in a link."""
    more = ["review"] if game.outcome == "stuck" else ["finish"] * can_finish
    actions = (Button(words.PLAY_IT_FIRST(), "restart"), *_buttons("watch-theirs", *more))
    return Message("theirs", words.theirs(game), words.THEIRS(), actions, closable=game.outcome == "playing")


def honours(game: Game, store: Store, today: str) -> str:
    """The records and streaks that a win has set. This reads every result, so it is not for mid-move."""
    statistics = store.statistics(game.rules) if terms(game).result else None
    has_rivals = statistics is not None and statistics.won > 1
    return words.honours(
        best_time=has_rivals and statistics is not None and statistics.best_seconds == int(game.seconds),
        fewest_moves=has_rivals and statistics is not None and statistics.fewest_moves == game.cursor,
        streak=statistics.streak if statistics else 0,
        daily_streak=store.daily_streak(today)[0] if game.day else 0,
        full_month=game.day is not None and game.day[:7] in store.full_months(),
    )


def _buttons(*commands: str) -> tuple[Button, ...]:
    return tuple(Button(words.BUTTONS[command](), command) for command in commands)
