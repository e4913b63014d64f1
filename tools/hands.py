"""Simulated players' hands: the pointer events with which each makes a line of moves, and when.

A player knows the line by heart and never looks at the screen, so one lost or doubled tap spoils the game.
"""

from collections.abc import Iterator, Sequence
from math import dist
from random import Random
from typing import Literal, NamedTuple, TypeAlias

PLAYERS = ("double-tapper", "single-tapper", "two-thumbs", "mouse")
STALL_MS = 400
_STALLS_PER_EVENT = 0.08
_DOUBLE_CLICK_MS, _DOUBLE_CLICK_PIXELS = 500, 4  # the usual setting of a desktop

Point: TypeAlias = tuple[float, float]


class Aim(NamedTuple):
    """Where a move is made."""

    source: Point
    target: Point | None  # of a drag
    is_draw: bool


class Event(NamedTuple):
    time: float  # in milliseconds
    kind: Literal["down", "move", "up"]
    finger: int
    point: Point
    clicks: int = 1  # in a row, as the system counts a mouse's


def events_of(player: str, aims: Sequence[Aim], chance: Random) -> list[Event]:
    events: list[Event] = []
    time, free_at = 0.0, [0.0, 0.0]  # when each finger last lifted
    for number, aim in enumerate(aims):
        finger = number % 2 if player == "two-thumbs" else 0
        time = max(time, free_at[finger] + 60)
        held = chance.uniform(100, 130) if player == "two-thumbs" else chance.uniform(40, 90)
        source = aim.source if player == "mouse" else _near(aim.source, 2, chance)
        events += _drag(time, finger, source, aim.target) if aim.target else _tap(time, finger, source, held)
        if player == "double-tapper" and not (aim.is_draw or aim.target):
            time = events[-1].time + chance.uniform(80, 290)
            events += _tap(time, finger, _near(source, 3, chance), held)
        lifted = free_at[finger] = events[-1].time
        if player == "double-tapper":
            time = lifted + chance.uniform(350, 900)
        elif player == "two-thumbs" and chance.random() < 0.6:
            time = lifted - chance.uniform(10, 40)
        else:
            time = max(time + chance.uniform(210, 290), lifted + 100)
    events.sort()
    return list(_with_clicks_counted(events)) if player == "mouse" else events


def with_stalls(events: Sequence[Event], chance: Random) -> list[tuple[bool, list[Event]]]:
    """The events in batches, each with whether the page is stalled. It hears a stall's all at once."""
    batches: list[tuple[bool, list[Event]]] = []
    stalled_until = -1.0
    for event in events:
        if event.time < stalled_until:
            batches[-1][1].append(event)
            continue
        stalls = chance.random() < _STALLS_PER_EVENT
        stalled_until = event.time + STALL_MS * stalls
        batches.append((stalls, [event]))
    return batches


def _near(point: Point, pixels: float, chance: Random) -> Point:
    return point[0] + chance.uniform(-pixels, pixels), point[1] + chance.uniform(-pixels, pixels)


def _tap(time: float, finger: int, point: Point, held: float) -> list[Event]:
    return [Event(time, "down", finger, point), Event(time + held, "up", finger, point)]


def _drag(time: float, finger: int, source: Point, target: Point) -> list[Event]:
    halfway = (source[0] + target[0]) / 2, (source[1] + target[1]) / 2
    return [
        Event(time, "down", finger, source),
        Event(time + 100, "move", finger, halfway),
        Event(time + 200, "move", finger, target),
        Event(time + 280, "up", finger, target),
    ]


def _with_clicks_counted(events: Sequence[Event]) -> Iterator[Event]:
    pressed: Event | None = None
    clicks = 1
    for event in events:
        if event.kind == "down":
            soon = pressed and event.time - pressed.time < _DOUBLE_CLICK_MS
            again = pressed and soon and dist(event.point, pressed.point) < _DOUBLE_CLICK_PIXELS
            pressed, clicks = event, min(clicks + 1, 3) if again else 1
        yield event._replace(clicks=clicks)
