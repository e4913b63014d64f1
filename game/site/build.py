"""Puts the site together and writes it to a folder."""

from pathlib import Path

from game.site import assets, manifest
from game.site.archives import build_archives
from game.site.bytecode import runtime_info
from game.site.languages import add_languages
from game.site.notices import build_notices
from game.site.page import build_page
from game.site.release import Release
from game.site.sources import ROOT, BuildError, digest, files_under
from game.site.tools import node_modules

# Lists what a build wrote, so that the next build in that folder removes those files and no others.
RECORD = ".demon-files"
PYODIDE = {"loader": "pyodide.mjs", "emscripten": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}


def build_release(url: str = "") -> dict[str, bytes]:
    """Every file of the site, by its address. `url` is where it will be published, if that is known."""
    release = Release()
    stock = node_modules() / "pyodide"
    folder = f"pyodide-{digest(*(stock / name for name in PYODIDE.values()))[:10]}"
    paths = {
        part: release.add_fingerprinted(name, (stock / name).read_bytes(), folder)
        for part, name in PYODIDE.items()
    }
    # Not named .gz, which some hosts would send as an encoding and have the browser undo.
    library, game = build_archives()
    paths["library"] = release.add_fingerprinted("library.bin", library)
    paths["game"] = release.add_fingerprinted("game.bin", game)
    python = release.describe(**paths) | {"lock": {"info": runtime_info(), "packages": {}}}

    worker = release.add_fingerprinted("worker.js", assets.script("worker.js", RELEASE=python))
    pyscript = release.add_fingerprinted("pyscript.js", assets.pyscript())
    scripts = python | release.describe(worker=worker, pyscript=pyscript)
    boot = assets.script("boot.js", RELEASE=scripts, LANGUAGES=add_languages(release))
    modules = [paths["loader"], paths["emscripten"], pyscript]
    release.add("index.html", build_page(release, boot, modules, url))

    release.add("manifest.webmanifest", manifest.SOURCE.read_bytes())
    release.add("licences.txt", build_notices())
    _add_pictures(release)
    release.add("sw.js", assets.script("sw.js", PRECACHE=release.precache()))
    release.add(".nojekyll", b"")
    return release.files


def _add_pictures(release: Release) -> None:
    art = assets.art_folder()
    for path in files_under(art):
        if path.suffix != ".css":
            # The system keeps its own copy of an installed app's large icons.
            name = path.relative_to(art).as_posix()
            release.add(f"static/art/{name}", path.read_bytes(), offline="512" not in name)
    for path in files_under(ROOT / "static" / "screenshots"):
        release.add(path.relative_to(ROOT).as_posix(), path.read_bytes(), offline=False)


def build_site(out: Path, url: str = "") -> dict[str, bytes]:
    """Write the site to `out`, which must be new, empty or an earlier build, and return its files."""
    record = out / RECORD
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file, not a folder.")
    if out.exists() and not record.exists() and any(not p.name.startswith(".") for p in out.iterdir()):
        raise BuildError(f"{out} holds files that are not an earlier build. Choose a new or empty folder.")
    files = build_release(url)
    out.mkdir(parents=True, exist_ok=True)
    earlier = set(record.read_text(encoding="utf-8").splitlines()) if record.exists() else set()
    # Recorded first, so that an interrupted build can be run again.
    record.write_text("\n".join(sorted(earlier | set(files))), encoding="utf-8")
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
    _remove(out, earlier - set(files))
    record.write_text("\n".join(sorted(files)), encoding="utf-8")
    return files


def _remove(out: Path, names: set[str]) -> None:
    for path in list(files_under(out)):
        if path.relative_to(out).as_posix() in names:
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()
