import os
import socket
import subprocess
import sys
import threading
import webbrowser
from http.client import HTTPConnection

import pytest
from typer.testing import CliRunner

from game.cli.app import app
from game.site import build
from game.site.server import SiteServer

FILES = {"index.html": b"page", "a/b.wasm": b"wasm", "a/c.mjs": b"script"}


@pytest.fixture(scope="module")
def server():
    with SiteServer(FILES) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def request(server, path, method="GET"):
    connection = HTTPConnection(*server.server_address)
    connection.request(method, path)
    response = connection.getresponse()
    answer = response.status, response.getheader("Content-Type"), response.read()
    connection.close()
    return answer


def test_files_come_with_the_types_that_browsers_insist_on(server):
    assert request(server, "/?deal=42") == (200, "text/html; charset=utf-8", b"page")
    assert request(server, "/a/b.wasm") == (200, "application/wasm", b"wasm")
    assert request(server, "/a/c.mjs", "HEAD") == (200, "text/javascript; charset=utf-8", b"")


@pytest.mark.parametrize("path", ["/a/", "/pyproject.toml", "/a/../index.html", "/%00"])
def test_nothing_but_the_site_is_served(server, path):
    assert request(server, path)[0] == 404


def test_only_this_computer_can_connect(server):
    assert server.server_address[0] == "127.0.0.1"


def test_the_computers_name_is_not_looked_up(monkeypatch):
    monkeypatch.delattr(socket, "getfqdn")
    with SiteServer(FILES) as server:
        assert server.url == f"http://127.0.0.1:{server.socket.getsockname()[1]}/"


def test_a_port_in_use_is_named(server):
    result = CliRunner().invoke(app, ["serve", "--port", str(server.server_port), "--no-open"])
    assert result.exit_code == 2
    assert f"port {server.server_port}" in result.stderr


def test_serve_opens_the_browser_and_stops_cleanly_at_ctrl_c(monkeypatch):
    opened = []
    called = threading.Event()

    def interrupt(_server):
        called.wait(10)
        raise KeyboardInterrupt

    monkeypatch.setattr(build, "build_release", lambda: FILES)
    monkeypatch.setattr(webbrowser, "open", lambda address: (opened.append(address), called.set()))
    monkeypatch.setattr(SiteServer, "serve_forever", interrupt)
    result = CliRunner().invoke(app, ["serve", "--port", "0"])
    assert result.exit_code == 0
    assert opened[0] in result.stdout


def test_a_cache_that_cannot_be_used_is_named(tmp_path):
    (cache := tmp_path / "file").touch()
    command = [sys.executable, "-m", "game.cli", "serve", "--no-open", "--port", "0"]
    environment = {**os.environ, "DEMON_CACHE": str(cache)}
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60, check=False)
    assert result.returncode == 2
    assert f"Cannot use {cache}" in result.stderr
