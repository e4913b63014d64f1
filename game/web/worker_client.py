"""The page's end of the solver's worker. game.web.worker describes the messages."""

import json
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException
from pyscript.ffi import create_proxy, to_js

from game.coach.work import Job
from game.play.ports import Done, Failed, WorkerEvent, Working

# Silence is counted in ticks, not by the clock, so that a phone waking from sleep is not taken for a hang.
TICK_MS = 1000
SILENT_TICKS_STARTING = 60
SILENT_TICKS_WORKING = 10


class WorkerClient:
    """Asks the worker one thing at a time, and replaces it when it fails."""

    def __init__(self) -> None:
        self._worker: Any = None
        self._ready = False
        self._id = 0
        self._listener: Callable[[WorkerEvent], None] | None = None
        self._watchdog: int | None = None
        self._silent_ticks = 0
        self._message_handler = create_proxy(self._receive)
        self._error_handler = create_proxy(lambda _event: self._fail("not loaded"))
        self._tick_handler = create_proxy(self._tick)

    def warm_up(self) -> None:
        """Start the worker, unless it is running."""
        if self._worker is not None:
            return
        options = {"type": "module", "name": str(js.navigator.maxTouchPoints)}  # see static/js/worker.js
        try:
            self._worker = js.Worker.new(js.demon.workerAddress, to_js(options))
        except JsException as error:
            self._fail(error.message)
            return
        self._worker.onmessage = self._message_handler
        self._worker.onerror = self._error_handler

    def start(self, job: Job[object], listener: Callable[[WorkerEvent], None]) -> None:
        """Start a job in place of the last. It has `Failed` if it raises, or the worker dies or hangs."""
        from game.web.worker import pack  # pickle can wait until the table is playable

        self._id += 1
        message = json.dumps({"id": self._id, "job": pack(job)})
        self._listener = listener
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

    def _forget_job(self) -> Callable[[WorkerEvent], None] | None:
        if self._watchdog is not None:
            js.clearInterval(self._watchdog)
        listener, self._listener, self._watchdog = self._listener, None, None
        return listener

    def _receive(self, event: Any) -> None:
        from game.web.worker import unpack

        message = json.loads(event.data)
        self._ready = True
        self._silent_ticks = 0
        if "fatal" in message:
            self._fail(message["fatal"].strip().splitlines()[-1])
        elif message.get("id") != self._id:
            return
        elif "answer" in message:
            self._end(Done(unpack(message["answer"])))
        elif self._listener is not None:
            self._listener(Working(message["progress"], unpack(message["draft"])))

    def _tick(self) -> None:
        self._silent_ticks += 1
        if self._silent_ticks > (SILENT_TICKS_WORKING if self._ready else SILENT_TICKS_STARTING):
            self._fail("silent")

    def _fail(self, reason: str) -> None:
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._worker = None
        self._ready = False
        self._end(Failed(reason))

    def _end(self, event: WorkerEvent) -> None:
        # Forgotten first, because the listener may well start another.
        if listener := self._forget_job():
            listener(event)
