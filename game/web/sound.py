"""Quiet sounds, made on the spot so that there is nothing to download, and haptics."""

from functools import cache
from random import Random
from typing import Any

import js
from pyscript.ffi import to_js

# Each event's card noises as (start, filter frequency), and its notes as (start, pitch).
_NOISES = {
    "deal": [(index * 0.07, 2600) for index in range(8)],
    "draw": [(0.0, 3200), (0.05, 2800)],
    "move": [(0.0, 1700)],
    "up": [(0.0, 1700)],
    "undo": [(0.0, 1100)],
}
_NOTES = {
    "up": [(0.08, 880.0)],
    "refusal": [(0.0, 196.0)],
    "stuck": [(0.0, 329.6), (0.18, 261.6), (0.36, 220.0)],
    "won": [(0.3 + index * 0.12, pitch) for index, pitch in enumerate((523.3, 659.3, 784.0, 1046.5, 1318.5))],
}
_BUZZES = {"move": [8], "up": [12], "refusal": [14, 50, 14], "stuck": [60], "won": [20, 70, 20, 70, 60]}


def _allowed() -> bool:
    # Before the first tap, browsers refuse sound and vibration, and complain in the console.
    activation = getattr(js.navigator, "userActivation", None)
    return activation is None or bool(activation.hasBeenActive)


def buzz(event: str) -> None:
    if event in _BUZZES and hasattr(js.navigator, "vibrate") and _allowed():
        js.navigator.vibrate(to_js(_BUZZES[event]))


def play(event: str) -> None:
    if not _allowed():
        return
    audio, noise = _studio()
    if audio.state != "running":
        audio.resume()
    for start, frequency in _NOISES.get(event, ()):
        source, band = audio.createBufferSource(), audio.createBiquadFilter()
        source.buffer, band.type, band.frequency.value = noise, "bandpass", frequency
        _sound(audio, source, source.connect(band), start, 0.07, 0.22)
    for start, pitch in _NOTES.get(event, ()):
        note = audio.createOscillator()
        note.frequency.value = pitch
        _sound(audio, note, note, start, 0.4, 0.06)


def _sound(audio: Any, source: Any, output: Any, start: float, length: float, volume: float) -> None:
    start += audio.currentTime
    fade = audio.createGain()
    fade.gain.setValueAtTime(0.0001, start)
    fade.gain.exponentialRampToValueAtTime(volume, start + 0.008)
    fade.gain.exponentialRampToValueAtTime(0.0001, start + length)
    output.connect(fade).connect(audio.destination)
    source.start(start)
    source.stop(start + length)


@cache
def _studio() -> tuple[Any, Any]:
    audio, chance = js.AudioContext.new(), Random(1)
    noise = audio.createBuffer(1, 4096, audio.sampleRate)
    noise.getChannelData(0).set(to_js([chance.uniform(-1, 1) for _ in range(4096)]))
    return audio, noise
