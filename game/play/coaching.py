"""Help during play: hints and "Can I still win?"."""

from collections.abc import Callable

from game.engine import DRAW, Move, Position, legal_moves, parse_move, parse_moves, replay, take_turn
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


def _draws(position: Position, most: int) -> list[Position]:
    """The positions that drawing passes through, as far as the first draw that forces a move."""
    positions = []
    for _ in range(most):
        position, steps = take_turn(position, DRAW)
        positions.append(position)
        if len(steps) > 1:
            break
    return positions


class Coaching:
    def __init__(self, presenter: Presenter, errands: Errands, settings: Settings) -> None:
        self._presenter, self._errands, self._settings = presenter, errands, settings
        self._win: list[str] = []  # the last win that the solver gave
        self._along_win: dict[Position, int] = {}
        self._back_to = 0
        self._drawing: list[Position] = []  # where each draw that a hint asks for leads
        self._lost: tuple[str, list[Move]] = ("", [])  # a game played on after these moves had lost it

    def hint(self) -> None:
        game = self._presenter.game
        if game.outcome == "won":
            return
        lost_game, lost_by = self._lost
        playing_on = game.id == lost_game and game.made[: len(lost_by)] == lost_by
        peek = self._settings.is_on("peek") and not game.rules.stakes and not playing_on
        self._ask("hint", self._show_hint, self._thinking("Looking for a good move…"), peek=peek)

    def hint_anyway(self) -> None:
        """With no win to follow, hints go for what cards can still be gained."""
        self._lost = self._presenter.game.id, self._presenter.game.made
        self.hint()

    def follow_hint(self) -> None:
        if self._presenter.pointer == DRAW:
            self._presenter.draw(len(self._drawing) or 1)
        elif self._presenter.pointer is not None:
            self._presenter.play(self._presenter.pointer)

    def drop_hint(self) -> None:
        self._drawing = []

    def go_back(self) -> None:
        self._presenter.go_back(self._back_to)

    def can_i_win(self) -> None:
        if self._presenter.game.rules.stakes:
            self._presenter.refuse("The casino does not let you peek.")
        else:
            self._ask("verdict", self._show_answer, self._thinking("Working it out…"))

    def follow_game(self) -> None:
        """The position has changed. A hint to draw goes on until it reaches the play it was about."""
        expected, self._drawing = self._drawing, []
        if self._presenter.game.position in expected:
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
        game = self._presenter.game
        move = parse_move(reply["move"]) if reply["move"] else None
        if move not in legal_moves(game.position):
            move = None
        self._drawing = _draws(game.position, reply["draws"]) if move == DRAW and reply["then"] else []
        draw = f"Draw {len(self._drawing)}×" if self._drawing[1:] else "Draw"
        actions = [(draw if move == DRAW else "Play it", "follow-hint")] if move else []
        if reply["back_to"] is not None:
            self._back_to = reply["back_to"]
            actions.insert(0, ("Go back", "go-back"))
        elif move is None:
            actions.append(("Another deal", "new"))
        if reply["verdict"] == "unwinnable" and game.outcome == "playing":
            actions.append(("Hint anyway", "hint-anyway"))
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
