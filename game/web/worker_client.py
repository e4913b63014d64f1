"""The page's end of the solver's worker. game.web.worker describes the messages."""

import json
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException
from pyscript.ffi import create_proxy, to_js

# Silence is counted in ticks, not by the clock, so that a phone waking from sleep is not taken for a hang.
TICK_MS = 1000
SILENT_TICKS_STARTING = 60
SILENT_TICKS_WORKING = 10

OnReply = Callable[[dict[str, Any]], None]
OnProgress = Callable[[float], None]


class WorkerClient:
    """Asks the worker one thing at a time, and replaces it when it fails."""

    def __init__(self) -> None:
        self._worker: Any = None
        self._ready = False
        self._id = 0
        self._on_reply: OnReply | None = None
        self._on_progress: OnProgress | None = None
        self._watchdog: int | None = None
        self._silent_ticks = 0
        self._message_handler = create_proxy(self._receive)
        self._error_handler = create_proxy(lambda _event: self._fail("The solver could not be loaded."))
        self._tick_handler = create_proxy(self._tick)

    def warm_up(self) -> None:
        """Start the worker, unless it is running."""
        if self._worker is not None:
            return
        try:
            self._worker = js.Worker.new(js.demon.workerAddress, to_js({"type": "module"}))
        except JsException as error:
            self._fail(f"The solver could not be started: {error.message}")
            return
        self._worker.onmessage = self._message_handler
        self._worker.onerror = self._error_handler

    def ask(self, request: dict[str, Any], on_reply: OnReply, on_progress: OnProgress | None = None) -> None:
        """Start a job in place of the one under way, whose callbacks then never fire.

        If the worker dies or hangs, or the job raises, `on_reply` gets {"error": "..."}.
        """
        self._id += 1
        message = json.dumps({"id": self._id, "request": request})
        self._on_reply, self._on_progress = on_reply, on_progress
        self.warm_up()
        if self._worker is not None:
            self._worker.postMessage(message)
            if self._watchdog is None:
                self._silent_ticks = 0
                self._watchdog = js.setInterval(self._tick_handler, TICK_MS)

    def cancel(self) -> None:
        """Drop the job under way, if there is one."""
        if self._forget_job() is not None:
            self._worker.postMessage("{}")

    def _forget_job(self) -> OnReply | None:
        if self._watchdog is not None:
            js.clearInterval(self._watchdog)
        on_reply = self._on_reply
        self._on_reply = self._on_progress = self._watchdog = None
        return on_reply

    def _receive(self, event: Any) -> None:
        message = json.loads(event.data)
        self._ready = True
        self._silent_ticks = 0
        if "fatal" in message:
            self._fail(message["fatal"].strip().splitlines()[-1])
        elif message.get("id") != self._id:
            return
        elif "reply" in message:
            self._answer(message["reply"])
        elif self._on_progress is not None:
            self._on_progress(message["progress"])

    def _tick(self) -> None:
        self._silent_ticks += 1
        if self._silent_ticks > (SILENT_TICKS_WORKING if self._ready else SILENT_TICKS_STARTING):
            self._fail("The solver stopped answering.")

    def _fail(self, reason: str) -> None:
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._worker = None
        self._ready = False
        self._answer({"error": reason})

    def _answer(self, reply: dict[str, Any]) -> None:
        # Forgotten first, because the callback may well ask again.
        if on_reply := self._forget_job():
            on_reply(reply)
