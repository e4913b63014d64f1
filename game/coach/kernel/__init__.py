"""The no-peek search and its networks: C sources, compiled to game/data/kernel.wasm, and the class that calls it."""
