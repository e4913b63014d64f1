"""Runs a WebAssembly module in the browser. Only the worker imports this."""

import js
from pyodide.ffi import to_js

from game.coach.kernel.binding import use_runtime


class BrowserInstance:
    """A module that the browser has compiled. It has the methods of `game.coach.kernel.binding.Instance`."""

    def __init__(self, module: bytes) -> None:
        self._exports = js.WebAssembly.Instance.new(js.WebAssembly.Module.new(to_js(module))).exports
        self._memory = js.Uint8Array.new(self._exports.memory.buffer)  # it never grows

    def call(self, name: str, *arguments: int) -> int:
        return int(getattr(self._exports, name)(*arguments))

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory.subarray(address, address + size).to_bytes())

    def write(self, address: int, content: bytes) -> None:
        self._memory.subarray(address, address + len(content)).assign(content)


def install() -> None:
    """Have the coach's kernel run in the browser, when it is first needed."""
    use_runtime(BrowserInstance)
