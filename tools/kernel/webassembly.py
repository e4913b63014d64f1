"""Compiles the kernel to WebAssembly with npm's clang, and marks the module with what made it."""

import hashlib
import json
import shutil
from pathlib import Path

from game.site.sources import PACKAGE, cached_folder, digest
from game.site.tools import run

HERE = Path(__file__).parent
SOURCES = PACKAGE / "coach" / "kernel"
MODULE = PACKAGE / "data" / "kernel.wasm"

# No C library is linked, so the module holds only this project's code, and it imports nothing.
FLAGS = (
    *("-O3", "-std=gnu11", "-Wall", "-Wextra", "-Werror", "-ffp-contract=off"),
    *("-mcpu=mvp", "-msimd128", "-mbulk-memory", "-msign-ext", "-mnontrapping-fptoint"),
    *("-nostdlib", "-Wl,--no-entry", "-Wl,--strip-all", "-Wl,--stack-first", "-Wl,-z,stack-size=1048576"),
)
_SECTION_NAME = b"fingerprint"


def compile_module() -> bytes:
    """The module, ending with its fingerprint."""
    files = _read_sources()
    job = {
        "compiler": str(_install_compiler() / "node_modules/@yowasp/clang/gen/bundle.js"),
        "arguments": [*FLAGS, *(name for name in files if name.endswith(".c"))],
        "files": files,
    }
    code = run("node", HERE / "compile.mjs", stdin=json.dumps(job))
    return code + _fingerprint_section(code)


def is_current(module: bytes) -> bool:
    """Whether the module was made from today's sources, flags and compiler, and is unchanged since."""
    code = module[: -len(_fingerprint_section(b""))]
    return module == code + _fingerprint_section(code)


def _read_sources() -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(SOURCES.glob("*.[ch]"))}


def _install_compiler() -> Path:
    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(HERE / name, folder)
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    return cached_folder("clang", digest(HERE / "package-lock.json"), install)


def _fingerprint_section(code: bytes) -> bytes:
    """A custom section, which runtimes ignore, with a hash of the code and of all that it was made from."""
    inputs = json.dumps([_read_sources(), FLAGS, json.loads((HERE / "package-lock.json").read_bytes())])
    content = bytes([len(_SECTION_NAME)]) + _SECTION_NAME + hashlib.sha256(inputs.encode() + code).digest()
    return bytes([0, len(content)]) + content
