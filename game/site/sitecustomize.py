"""Runs first in the browser's Python, to make its imports quicker and put off those the game rarely needs.

It is shipped in the library archive, where Python's `site` finds it. The builder itself never imports it.
"""

import collections
import gc
import marshal
import os
import sys
import zipimport
from importlib.machinery import ModuleSpec
from types import CodeType, FunctionType, ModuleType

ZIP_HEADER_BYTES = 30
PYC_HEADER_BYTES = 16


class Archive:
    """Imports from one of the builder's zips with one read, where zipimport loads each module twice."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.entries = zipimport.zipimporter(path)._get_files()  # type: ignore[attr-defined]
        self.file = os.open(path, os.O_RDONLY)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for entry in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            if entry in self.entries:
                spec = ModuleSpec(name, self)  # type: ignore[arg-type]
                spec.origin = f"{self.path}/{entry}"
                spec.has_location = True
                if entry != f"{stem}.pyc":
                    spec.submodule_search_locations = [f"{self.path}/{stem}"]
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave it to Python to make an ordinary module."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.get_data(vars(module)["__file__"])[PYC_HEADER_BYTES:]), vars(module))

    def get_data(self, path: str) -> bytes:
        entry = path.removeprefix(f"{self.path}/")
        size, offset = self.entries[entry][3:5]
        return os.pread(self.file, size, offset + ZIP_HEADER_BYTES + len(entry))


class DeferredModule(ModuleType):
    """Stands in for a module until something reads a name that the stand-in lacks."""

    def __getattr__(self, name: str) -> object:
        # Asked of any module in passing, by the import system and by `inspect`.
        if name == "__file__" or (name == "__path__" and "." in self.__name__):
            raise AttributeError(name)
        return getattr(load(self.__name__), name)


class Folder:
    """As much of a `Path` as Pyodide's start-up uses."""

    def __init__(self, path: str) -> None:
        self.path = path

    def __str__(self) -> str:
        return self.path


def defer(name: str, **names: object) -> None:
    """Put off importing a module. `names` are what the start-up reads from it."""
    stand_in = sys.modules[name] = DeferredModule(name)
    vars(stand_in).update(names)


def load(name: str) -> object:
    """The real module, in place of its stand-in."""
    if isinstance(sys.modules.get(name), DeferredModule):
        del sys.modules[name]
        if name == "asyncio":
            # Pyodide would have started its event loop straight after importing asyncio.
            del sys.modules["pyodide.webloop"]
            __import__("pyodide.webloop")
            sys.modules["pyodide.webloop"]._initialize_event_loop()
        __import__(name)
    return sys.modules[name]


def forward(module: str, name: str) -> object:
    """A function that imports its module when it is first called."""
    return lambda *args, **options: getattr(load(module), name)(*args, **options)


_CONSTRUCTORS: dict[int, CodeType] = {}  # by number of parameters


def make_constructor(source: str, namespace: dict[str, object]) -> FunctionType:
    """Stand in for the `eval` with which `namedtuple` makes each class's `__new__`.

    Compiling is slow here, and two constructors with as many parameters differ only in their names.
    """
    names = tuple(source.removeprefix("lambda").partition(":")[0].replace(",", " ").split())
    if len(names) not in _CONSTRUCTORS:
        _CONSTRUCTORS[len(names)] = eval(source, namespace).__code__
    return FunctionType(_CONSTRUCTORS[len(names)].replace(co_varnames=names), namespace)


def finish_starting() -> None:
    """Turn the collector on. What start-up made lives for good, and leaving it out keeps pauses short."""
    gc.freeze()
    gc.enable()


# After the modules built into the interpreter, and before the search along sys.path.
sys.meta_path[-1:-1] = [Archive(path) for path in sys.path if path.endswith(".zip")]

vars(collections)["eval"] = make_constructor

# asyncio is a quarter of Pyodide's imports, and is needed only once Python meets a JavaScript promise.
defer("asyncio", get_event_loop=forward("asyncio", "get_event_loop"))
defer("pyodide.webloop", _initialize_event_loop=lambda: None)
# For tracebacks.
defer("_colorize")
defer("codeop")
defer("base64")
# Only PyScript's display() reads it, which the game never calls, and its table of entities is large.
sys.modules["html"] = ModuleType("html")

# The site carries no packages, so Pyodide's installer and its archive formats are left out.
installer = sys.modules["pyodide._package_loader"] = ModuleType("pyodide._package_loader")
vars(installer).update(
    SITE_PACKAGES=Folder(sys.path[-1]), DSO_DIR=Folder("/usr/lib"), init_loaded_packages=lambda: None
)
# A page has no sockets. asyncio does without ssl when it cannot be imported.
sys.modules["ssl"] = None  # type: ignore[assignment]

gc.disable()  # Until finish_starting().
