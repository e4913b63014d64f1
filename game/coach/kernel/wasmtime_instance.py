"""Runs a WebAssembly module outside the browser."""

from typing import Any

import wasmtime


class WasmtimeInstance:
    """A module that wasmtime has compiled. It has the methods of `binding.Instance`."""

    def __init__(self, module: bytes) -> None:
        config = wasmtime.Config()
        config.parallel_compilation = False  # its threads would not survive the fork of a batch of games
        self._store = wasmtime.Store(wasmtime.Engine(config))
        instance = wasmtime.Instance(self._store, wasmtime.Module(self._store.engine, module), [])
        self._exports: Any = instance.exports(self._store)

    def call(self, name: str, *arguments: int) -> int:
        return int(self._exports[name](self._store, *arguments))

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._exports["memory"].read(self._store, address, address + size))

    def write(self, address: int, content: bytes) -> None:
        self._exports["memory"].write(self._store, content, address)
