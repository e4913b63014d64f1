"""Help during play: hints and "Can I still win?"."""

from collections.abc import Callable

from game.engine import DRAW, Position, legal_moves, parse_move, parse_moves, play, replay
from game.play.errands import Errands, OnReply, request_about
from game.play.ports import Json
from game.play.presenter import Presenter
from game.play.settings import Settings
from game.play.view import Message

SOLVER_FAILED = Message("answer", "The solver could not answer. Your game is safe; try again.", closable=True)
_HOPELESS = "No: this deal cannot be won, however it is played."
_ANSWERS = {
    "winnable": "Yes: this game can still be won.",
    "unwinnable": "No: this game can no longer be won.",
    "unknown": "Not sure: the solver found neither a win nor a proof that there is none.",
}


class Coaching:
    def __init__(self, presenter: Presenter, errands: Errands, settings: Settings) -> None:
        self._presenter, self._errands, self._settings = presenter, errands, settings
        self._win: list[str] = []  # the last win that the solver gave
        self._along_win: dict[Position, int] = {}
        self._back_to = 0
        self._after_draw: Position | None = None  # where a hint to draw leads

    def hint(self) -> None:
        game = self._presenter.game
        if game.outcome == "won":
            return
        peek = self._settings.is_on("peek") and not game.rules.stakes
        self._ask("hint", self._show_hint, self._thinking("Looking for a good move…"), peek=peek)

    def follow_hint(self) -> None:
        if self._presenter.pointer is not None:
            self._presenter.play(self._presenter.pointer)

    def go_back(self) -> None:
        self._presenter.go_back(self._back_to)

    def can_i_win(self) -> None:
        if self._presenter.game.rules.stakes:
            self._presenter.refuse("The casino does not let you peek.")
        else:
            self._ask("verdict", self._show_answer, self._thinking("Working it out…"))

    def follow_game(self) -> None:
        """The position has changed. A hint to draw goes on until it reaches the play it was about."""
        expected, self._after_draw = self._after_draw, None
        if expected == self._presenter.game.position:
            self.hint()
        else:
            self.keep_watch()

    def keep_watch(self) -> None:
        """Keep the outlook up to date for a player who wants it always on."""
        presenter, game = self._presenter, self._presenter.game
        watching = self._settings.is_on("outlook") and not game.rules.stakes and game.outcome == "playing"
        if watching and presenter.outlook in (None, "thinking"):
            presenter.outlook = "winnable" if game.position in self._along_win else "thinking"
            game.hints = max(game.hints, 1)
            presenter.refresh()
            if presenter.outlook == "thinking":
                self._ask("verdict", self._show_outlook, None)
        elif not watching and presenter.outlook:
            presenter.outlook = None
            presenter.refresh()

    def _thinking(self, words: str) -> Callable[[float], None]:
        def show(progress: float) -> None:
            self._presenter.tell(Message("thinking", words, progress=progress, closable=True))

        show(0.0)
        return show

    def _ask(
        self, job: str, show: OnReply, on_progress: Callable[[float], None] | None, **more: object
    ) -> None:
        presenter, game = self._presenter, self._presenter.game
        position = game.position
        if more.get("peek", True) and position in self._along_win:
            more["line"] = self._win[self._along_win[position] :]

        def replied(reply: Json) -> None:
            if presenter.game is not game or game.position != position:
                return
            if "error" in reply:
                presenter.outlook = presenter.outlook and "unknown"
                presenter.tell(SOLVER_FAILED if on_progress else None)
                return
            if reply.get("line"):
                self._win = reply["line"]
                positions = replay(position, parse_moves(" ".join(self._win)))
                self._along_win = {passed: index for index, passed in enumerate(positions)}
            if reply["verdict"] == "winnable":
                game.winnable = True
            game.hints += 1
            presenter.save()
            show(reply)
            if on_progress:  # this job took the outlook's turn
                self.keep_watch()

        self._errands.ask(request_about(game, job, **more), replied, on_progress)

    def _show_hint(self, reply: Json) -> None:
        move = parse_move(reply["move"]) if reply["move"] else None
        if move not in legal_moves(self._presenter.game.position):
            move = None
        if move == DRAW and reply["then"]:
            self._after_draw = play(self._presenter.game.position, DRAW)
        actions = [("Draw" if move == DRAW else "Play it", "follow-hint")] if move else []
        if reply["back_to"] is not None:
            self._back_to = reply["back_to"]
            actions.insert(0, ("Go back", "go-back"))
        elif move is None:
            actions.append(("Another deal", "new"))
        self._presenter.tell(Message("hint", reply["reason"], actions=tuple(actions), closable=True), move)

    def _show_answer(self, reply: Json) -> None:
        answer = Message("answer", _ANSWERS[reply["verdict"]], closable=True)
        if reply["verdict"] == "unwinnable" and self._presenter.game.cursor:
            answer = answer._replace(actions=(("Find out why", "review"),))
        elif reply["verdict"] == "unwinnable":
            answer = answer._replace(text=_HOPELESS, actions=(("Another deal", "new"),))
        self._presenter.tell(answer)

    def _show_outlook(self, reply: Json) -> None:
        self._presenter.outlook = reply["verdict"]
        self._presenter.refresh()
