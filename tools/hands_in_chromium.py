"""Sends the simulated players' events to Chromium as real input, each with its own time stamp."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from playwright.sync_api import CDPSession, Page

from game.engine import DRAW, Move, Position, card_code, play
from game.play.input.aim import best_move
from tools.hands import STALL_MS, Aim, Event, Point

Message: TypeAlias = tuple[str, dict[str, Any]]

# Where a card or pile rests, which is where a player aims while cards are still in the air. Playwright's own
# `click` and `drag_to` go by where it is drawn, and take a card that is yet to leave the stock as at rest.
AIM = """(selector) => {
  const element = document.querySelector(selector), pile = element.closest("[data-pile]");
  const box = pile.getBoundingClientRect(), width = document.getElementById("stock").offsetWidth;
  const [left, top] = element === pile ? [0, 0] : [element.offsetLeft, element.offsetTop];
  const across = pile.id === "waste" ? 0.9 : 0.5;
  return [box.left + left + width * across, box.top + top + width * 0.14];
}"""
_STALL = f"for (const end = performance.now() + {STALL_MS}; performance.now() < end; );"
_TOUCH = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}
_MOUSE = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}


def rehearse(page: Page, position: Position, line: Iterable[Move]) -> list[Aim]:
    """Make the moves one by one, to learn where on the screen each is made."""
    aims = []
    for move in line:
        source = _aim(page, "#stock" if move == DRAW else f'[data-card="{card_code(move.card)}"]')
        is_tap = move == DRAW or best_move(position, move.card) == move
        target = None if is_tap else _aim(page, f'[data-pile="{move.target}"]')
        page.mouse.move(*source)
        page.mouse.down()
        if target:
            page.mouse.move(*target)
        page.mouse.up()
        aims.append(Aim(source, target, move == DRAW))
        position = play(position, move)
    return aims


def perform(
    page: Page, batches: Iterable[tuple[bool, Sequence[Event]]], *, mouse: bool = False, paced: bool = False
) -> None:
    """Send batches from `with_stalls`. Unless they are `paced`, only their time stamps keep time."""
    devtools, began = page.context.new_cdp_session(page), time.time()
    fingers: dict[int, Point] = {}
    for stalled, events in batches:
        if paced:
            time.sleep(max(began + events[0].time / 1000 - time.time(), 0))
        messages: list[Message] = [("Runtime.evaluate", {"expression": _STALL})] if stalled else []
        for event in events:
            method, fields = _mouse(event) if mouse else _touch(event, fingers)
            messages.append((method, fields | {"timestamp": began + event.time / 1000}))
        _send_together(devtools, messages)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def _aim(page: Page, selector: str) -> Point:
    x, y = page.evaluate(AIM, selector)
    return x, y


def _mouse(event: Event) -> Message:
    (x, y), buttons = event.point, int(event.kind != "up")
    press = {"button": "left", "buttons": buttons, "clickCount": event.clicks}
    return "Input.dispatchMouseEvent", {"type": _MOUSE[event.kind], "x": x, "y": y, **press}


def _touch(event: Event, fingers: dict[int, Point]) -> Message:
    """An end lists the finger that lifts, and any other event all that are down."""
    fingers[event.finger] = event.point
    listed = {event.finger: fingers.pop(event.finger)} if event.kind == "up" else fingers
    points = [{"x": x, "y": y, "id": finger, "radiusX": 8, "radiusY": 8} for finger, (x, y) in listed.items()]
    return "Input.dispatchTouchEvent", {"type": _TOUCH[event.kind], "touchPoints": points}


def _send_together(devtools: CDPSession, messages: Sequence[Message]) -> None:
    """The public `send` waits for the page's answer, so with it no event could queue behind a stall."""

    async def send_all() -> None:
        await asyncio.gather(*(devtools._impl_obj.send(*message, timeout=None) for message in messages))

    devtools._sync(send_all())
