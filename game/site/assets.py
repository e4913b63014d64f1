"""Bundles the site's scripts and stylesheet, and draws its art."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.site import art
from game.site.sources import PACKAGE, ROOT, BuildError, cached_bytes, cached_folder, digest, files_under
from game.site.tools import SCRIPTS, esbuild, node_modules

JS = ROOT / "static" / "js"
# Pyodide's own floor, but for Firefox, which had no module workers before 114.
OLDEST_BROWSERS = ["chrome112", "firefox115", "ios16.4", "safari16.4"]
# boot.js has to run in far older ones, to tell them that they are too old.
ANY_BROWSER = {"target": "es2017", "supported": {"dynamic-import": True}}


def art_folder() -> Path:
    """The cards and icons, drawn once for each version of the code that draws them."""
    modules = node_modules()
    key = digest(PACKAGE / "site" / "art", str(modules))
    return cached_folder("art", key, lambda draft: art.write_art(draft, modules))


def _bundle(inputs: str, options: Mapping[str, object], replace: Mapping[str, str] | None = None) -> bytes:
    options = {"target": OLDEST_BROWSERS, **options}
    key = digest(inputs, json.dumps([options, replace]), str(node_modules()), SCRIPTS)
    return cached_bytes("bundles", key, lambda: esbuild(options, replace))


def script(name: str, *, module: bool = False, **constants: object) -> bytes:
    """A script of static/js with all it imports, and with `constants` filled in."""
    options = {
        "entryPoints": [str(JS / name)],
        "format": "esm" if module else "iife",
        "define": {"process.env.NODE_ENV": '"production"'},
        **(ANY_BROWSER if name == "boot.js" else {}),
    }
    code = _bundle(digest(JS), options)
    # Declared outside the bundle, so that new values need no new run of esbuild.
    values = "".join(
        f"const {name}={json.dumps(value, separators=(',', ':'))};" for name, value in constants.items()
    )
    return b"{" + values.encode() + code + b"}" if values else code


def pyscript() -> bytes:
    """PyScript as one file, without the parts that static/js/pyscript stands in for."""
    folder = JS / "pyscript"
    replace = {
        "./plugins.js": str(folder / "plugins.js"),
        "./stdlib.js": str(folder / "stdlib.js"),
        "@webreflection/idb-map": str(folder / "indexed-db.js"),
        "@webreflection/idb-map/sync": str(folder / "indexed-db.js"),
    }
    # Loaded on demand by features that the game does not use.
    unused = ("./plugins/donkey.js", "./3rd-party/toml.js", "./3rd-party/zip.js", "./pyodide_graph.js")
    options = {"entryPoints": [str(folder / "index.js")], "format": "esm", "external": ["../3rd-party/*"]}
    return _bundle(digest(folder), options, replace | dict.fromkeys(unused, ""))


def stylesheet(addresses: Sequence[str]) -> bytes:
    """The page's stylesheets as one, with the pictures they name inside it."""
    paths = [
        art_folder() / address.removeprefix("static/art/")
        if address.startswith("static/art/")
        else ROOT / address
        for address in addresses
    ]
    for address, path in zip(addresses, paths, strict=True):
        if not path.is_file():
            raise BuildError(f"index.html links {address}, which does not exist.")
    # By names of our own, since a path can hold characters that CSS would read as something else.
    sheets = {f"sheet-{number}": str(path) for number, path in enumerate(paths)}
    imports = "".join(f'@import "{name}";' for name in sheets)
    options = {
        "stdin": {"contents": imports, "loader": "css", "resolveDir": str(ROOT)},
        "loader": dict.fromkeys((".svg", ".png", ".webp", ".woff2"), "dataurl"),
    }
    pictures = {f"../art/{path.name}": str(path) for path in files_under(art_folder())}
    return _bundle(digest(*sorted({path.parent for path in paths})), options, sheets | pictures)
