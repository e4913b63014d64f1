"""Runs a WebAssembly module outside the browser."""

import atexit
from typing import Any

import wasmtime


class WasmtimeInstance:
    """A module that wasmtime has compiled. It has the methods of `binding.Instance`."""

    def __init__(self, module: bytes) -> None:
        config = wasmtime.Config()
        config.parallel_compilation = False  # its threads would not survive the fork of a batch of games
        engine = wasmtime.Engine(config)
        self._store = wasmtime.Store(engine)
        with wasmtime.Module(engine, module) as compiled:
            self._exports: Any = wasmtime.Instance(self._store, compiled, []).exports(self._store)
        # Left to the garbage collector, these could be freed after wasmtime's own module, with a traceback.
        atexit.register(engine.close)
        atexit.register(self._store.close)

    def call(self, name: str, *arguments: int) -> int:
        return int(self._exports[name](self._store, *arguments))

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._exports["memory"].read(self._store, address, address + size))

    def write(self, address: int, content: bytes) -> None:
        self._exports["memory"].write(self._store, content, address)
