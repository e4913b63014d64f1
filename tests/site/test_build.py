import gzip
import io
import json
import re
import shutil
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image
from typer.testing import CliRunner

from game.cli.app import app
from game.site import archives, assets, build, tools
from game.site.bytecode import compile_all
from game.site.release import sha256
from game.site.sources import BuildError, cached_folder
from game.site.tools import node_modules


@pytest.fixture(scope="module")
def files():
    return build.build_release()


def archive(files, stem):
    data = next(data for name, data in files.items() if name.startswith(f"app/{stem}-"))
    return set(zipfile.ZipFile(io.BytesIO(gzip.decompress(data))).namelist())


def demon_build(out, *options):
    return CliRunner().invoke(app, ["build", "--out", str(out), *options])


def test_the_page_links_only_relative_addresses_that_exist(files):
    addresses = re.findall(r'(?:href|src)="([^"#]+)"', files["index.html"].decode())
    assert len(addresses) > 5
    assert set(addresses) <= set(files)


def test_the_policy_comes_first_and_allows_exactly_the_inline_script(files):
    page = files["index.html"].decode()
    (script,) = re.findall(r"<script>(.*?)</script>", page, re.DOTALL)
    assert page.index("Content-Security-Policy") < min(page.index("<script"), page.index("<link"))
    assert f"'{sha256(script.encode())}'" in page
    assert "unsafe-inline" not in page


def test_the_offline_copy_has_all_but_the_large_pictures(files):
    entries = json.loads(re.search(r"PRECACHE=(\[.*?\]);", files["sw.js"].decode())[1])
    assert all(entry["integrity"] == sha256(files[entry["url"]]) for entry in entries)
    left_out = set(files) - {entry["url"] for entry in entries}
    assert {name for name in left_out if not re.search("512|screenshots", name)} == {"sw.js", ".nojekyll"}


def test_a_link_preview_has_a_picture_at_the_address_given(files, tmp_path):
    def previewed(page):
        return dict(re.findall(r'property="og:(\S+)" content="(.*?)"', page))

    tags = previewed(files["index.html"].decode())
    assert tags["title"] == "Demon solitaire"
    assert Image.open(io.BytesIO(files[tags["image"]])).size == (1200, 630)
    assert demon_build(tmp_path, "--url", "https://example.org/a&b").exit_code == 0
    published = previewed((tmp_path / "index.html").read_text(encoding="utf-8"))
    assert published == tags | {"image": "https://example.org/a&amp;b/" + tags["image"]}


@pytest.mark.parametrize("url", ["example.org", "https://", "https://example.org/?deal=1"])
def test_an_address_that_is_not_a_sites_is_refused(tmp_path, url):
    result = demon_build(tmp_path, "--url", url)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "whole address" in result.stderr


def test_the_scripts_and_styles_are_built_for_the_oldest_browsers(files):
    styles = next(data for name, data in files.items() if name.startswith("app/styles-"))
    assert b"-webkit-mask" in styles
    (boot,) = re.findall(r"<script>(.*?)</script>", files["index.html"].decode(), re.DOTALL)
    assert not re.search(r"\?\?|\?\.\D", boot), "A browser that is too old could not even be told so."


def test_the_browser_gets_bytecode_and_no_command_line(files):
    game, library = archive(files, "game"), archive(files, "library")
    assert {"game/engine/rules.pyc", "game/web/main.pyc"} <= game
    assert not any(name.startswith(("game/cli", "game/site")) for name in game)
    assert all(name.endswith(".pyc") for name in game | library if not name.startswith("game/data/"))
    assert {"json/decoder.pyc", "pyscript/events.pyc"} <= library
    assert "unittest/__init__.pyc" not in library


def test_the_notices_cover_what_is_shipped(files):
    text = files["licences.txt"].decode()
    for name in ("The Demon solitaire authors", "Pyodide", "PYTHON SOFTWARE", "polyscript", "workbox", "CC0"):
        assert name in text


def test_the_notices_name_what_is_built_into_pyodide_and_who_holds_its_copyright(files):
    text = files["licences.txt"].decode()
    assert "hiwire" in text
    for part, holder in {
        "Emscripten": "Emscripten authors",
        "musl": "Rich Felker",
        "MiniLZ4": "Pierre Curto",
        "error-stack-parser": "Eric Wendelin",
        "stackframe": "Eric Wendelin",
        "Zstandard": "Meta Platforms",
        "bzip2": "Julian R Seward",
    }.items():
        assert re.search(rf"{part}[\s-]+Copyright .*{holder}", text), part


def test_imports_are_found_wherever_they_stand():
    source = (
        b"import game.engine, js\nfrom . import x\ndef f():\n    from urllib import parse\n    import csv\n"
    )
    assert archives.outside_imports("a.py", source) == ["csv", "urllib", "urllib.parse"]


def test_a_syntax_error_names_its_file_and_line():
    with pytest.raises(BuildError, match=r"game/a\.py, line 2"):
        archives.outside_imports("game/a.py", b"x = 1\ndef (")


def test_an_error_that_only_the_compiler_sees_names_its_file():
    with pytest.raises(BuildError, match=r"(?s)game/a\.py.*'return' outside function"):
        compile_all({"game/a.py": b"return 1"})


def test_a_rebuild_replaces_the_earlier_build_and_keeps_other_files(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "build_release", lambda url: {"index.html": b"A", "old/a.js": b"A"})
    assert demon_build(tmp_path).exit_code == 0
    (tmp_path / "CNAME").write_text("mine")
    monkeypatch.setattr(build, "build_release", lambda url: {"index.html": b"B", "new/b.js": b"B"})
    assert demon_build(tmp_path).exit_code == 0
    assert {path.name for path in tmp_path.rglob("*")} == {build.RECORD, "CNAME", "index.html", "new", "b.js"}
    assert (tmp_path / "index.html").read_bytes() == b"B"


@pytest.mark.parametrize(
    ("out", "cause"),
    [(".", "not an earlier build"), ("index.html", "is a file"), ("index.html/site", "Cannot use")],
)
def test_a_folder_that_is_not_ours_is_refused_untouched(tmp_path, out, cause):
    (tmp_path / "index.html").write_text("mine")
    result = demon_build(tmp_path / out)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("index.html", "mine")]


def test_a_computer_without_node_is_told_what_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setenv("DEMON_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"needs Node\.js with npm"):
        node_modules()


def test_the_cache_may_lie_in_a_folder_with_accents_spaces_and_brackets(tmp_path, monkeypatch):
    home = tmp_path / "José (work) [1] #50%"
    art = shutil.copytree(assets.art_folder(), home / "art")
    monkeypatch.setattr(assets, "art_folder", lambda: art)
    assert b"data-face" in assets.stylesheet(["static/art/cards.css"])

    shutil.copytree(node_modules() / "pyodide", home / "node_modules" / "pyodide")
    monkeypatch.setattr(tools, "node_modules", lambda: home / "node_modules")
    library = home / "node_modules" / "pyodide" / "python_stdlib.zip"
    assert (
        tools.run_in_pyodide("print(*sorted(__import__('os').listdir()))", home, library)
        == "art node_modules\n"
    )


def test_builds_side_by_side_share_one_whole_result(tmp_path, monkeypatch):
    monkeypatch.setenv("DEMON_CACHE", str(tmp_path))
    all_under_way = threading.Barrier(3)

    def make(draft):
        all_under_way.wait(10)
        (draft / "result").write_text(draft.name)

    with ThreadPoolExecutor(3) as pool:
        results = set(
            pool.map(lambda _: (cached_folder("kind", "key", make) / "result").read_text(), range(3))
        )
    assert len(results) == 1
    assert [path.name for path in (tmp_path / "kind").iterdir()] == ["key"]


def test_a_failed_step_leaves_nothing_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DEMON_CACHE", str(tmp_path))
    with pytest.raises(FileNotFoundError):
        cached_folder("kind", "key", lambda draft: (draft / "absent").read_text())
    assert list((tmp_path / "kind").iterdir()) == []
