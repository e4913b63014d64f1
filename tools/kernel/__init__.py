"""Compiles the C sources in game/coach/kernel/: to the shipped WebAssembly module, or for this machine."""
