"""Builds the two archives of bytecode: the game, and as much of the standard library as it needs."""

import ast
import io
import json
import sys
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

import deflate

from game.site.bytecode import compile_all, compiler
from game.site.sources import PACKAGE, BuildError, cached_bytes, cached_folder, digest, files_under
from game.site.tools import node_modules, run_in_pyodide

NOT_FOR_THE_BROWSER = ("cli/", "site/", "coach/kernel/wasmtime_instance.py")

# What the standard library imports only once a function is called, where no trace of imports can see it.
IMPORTED_LATE = (
    "annotationlib",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "heapq",
    "traceback",
    "warnings",
)

# Prints the files of the standard library that are loaded once the given modules have been.
TRACE = """
import json, sys, sitecustomize
for name in ["asyncio", *sys.modules]:
    sitecustomize.load(name)
for name in {names!r}:
    try:
        __import__(name)
    except ModuleNotFoundError:
        pass  # A name inside a module.
# Modules built into the interpreter have another origin, and need no file.
origins = [getattr(getattr(module, "__spec__", None), "origin", "") for module in list(sys.modules.values())]
print(json.dumps(sorted({{path.partition(".zip/")[2] for path in origins if ".zip/" in str(path)}})))
"""


def game_sources() -> dict[str, bytes]:
    """The modules that the browser gets, by their path in the archive."""
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in files_under(PACKAGE)
        if path.suffix == ".py" and not path.relative_to(PACKAGE).as_posix().startswith(NOT_FOR_THE_BROWSER)
    }


def build_archives() -> tuple[bytes, bytes]:
    """The library and the game, each a gzipped zip of bytecode."""
    game = game_sources()
    library = _library(game)
    data = {
        f"game/data/{path.name}": path.read_bytes()
        for path in files_under(PACKAGE / "data")
        if path.suffix != ".py"
    }
    archive = _zip(compile_all(game, library / "library.zip") | data)
    return (library / "library.gz").read_bytes(), _gzip(archive)


def _library(game: Mapping[str, bytes]) -> Path:
    modules = node_modules()
    folder = modules / "@pyscript/core/src/stdlib"
    pyscript = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.glob("*/*.py")}
    wanted = set(IMPORTED_LATE)
    for name, source in {**game, **pyscript}.items():
        wanted.update(json.loads(_cached_imports(name, source)))
    trace = TRACE.format(names=sorted(wanted))

    def make(draft: Path) -> None:
        with zipfile.ZipFile(modules / "pyodide" / "python_stdlib.zip") as stock:
            sources = {name: stock.read(name) for name in stock.namelist()}
        sources["sitecustomize.py"] = Path(__file__).with_name("sitecustomize.py").read_bytes()
        (draft / "library.zip").write_bytes(_zip(sources))
        needed = json.loads(run_in_pyodide(trace, draft, draft / "library.zip"))
        archive = _zip(compile_all({name: sources[name] for name in needed} | pyscript))
        (draft / "library.zip").write_bytes(archive)
        (draft / "library.gz").write_bytes(_gzip(archive))

    return cached_folder("library", digest(trace, str(modules), compiler(), Path(__file__).parent), make)


def _cached_imports(name: str, source: bytes) -> bytes:
    return cached_bytes("imports", digest(source), lambda: json.dumps(outside_imports(name, source)).encode())


def outside_imports(name: str, source: bytes) -> list[str]:
    """What a module may import from the standard library or Pyodide, at its top or inside a function."""
    try:
        tree = ast.parse(source, name)
    except SyntaxError as error:
        raise BuildError(f"{name}, line {error.lineno}: {error.msg}") from error
    outside = {*sys.stdlib_module_names, "pyodide"}
    return sorted({module for module in _imports(tree) if module.partition(".")[0] in outside})


def _imports(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _zip(files: Mapping[str, bytes]) -> bytes:
    """Zip files uncompressed and with fixed dates, so that the same files always give the same archive."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def _gzip(data: bytes) -> bytes:
    """Compress with libdeflate, whose best is 4% smaller than zlib's."""
    return bytes(deflate.gzip_compress(data, 12))
