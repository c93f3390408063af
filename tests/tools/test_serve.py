import socket
import threading
from http.client import HTTPConnection

import pytest

from yams.cli import serve


@pytest.fixture
def site(tmp_path, monkeypatch):
    (tmp_path / "index.html").write_text("<title>Yams</title>")
    monkeypatch.setattr(serve, "SITES", (tmp_path / "absent", tmp_path))
    return tmp_path


def test_it_opens_the_browser_on_files_of_the_right_types(site, monkeypatch):
    (site / "python.wasm").write_bytes(b"\0asm")
    answers = []
    visited = threading.Event()

    def browse(url):
        for path in ("/", "/python.wasm"):
            connection = HTTPConnection(url.split("/")[2])
            connection.request("GET", path)
            with connection.getresponse() as response:
                answers.append((response.getheader("Content-Type"), response.read()))
        visited.set()

    def press_ctrl_c_when_done(_server):
        if visited.is_set():
            raise KeyboardInterrupt

    monkeypatch.setattr(serve.webbrowser, "open", browse)
    monkeypatch.setattr(serve.Server, "service_actions", press_ctrl_c_when_done)
    assert serve.serve(0, open_browser=True) == 0
    assert answers == [
        ("text/html; charset=utf-8", b"<title>Yams</title>"),
        ("application/wasm", b"\0asm"),
    ]


def test_a_taken_port_is_not_swapped_for_one_without_the_saved_games(site, capsys):
    with socket.create_server((serve.HOST, 0)) as taken:
        port = taken.getsockname()[1]
        assert serve.serve(port, open_browser=False) == 1
    assert f"port {port} is in use" in capsys.readouterr().err


def test_the_default_port_never_changes_since_saved_games_are_filed_under_it():
    assert (serve.HOST, serve.DEFAULT_PORT) == ("127.0.0.1", 9267)


@pytest.mark.parametrize("port", [-1, 65536])
def test_an_impossible_port_is_refused(site, capsys, port):
    assert serve.serve(port, open_browser=False) == 1
    assert f"no port {port}" in capsys.readouterr().err


def test_an_unbuilt_checkout_says_how_to_build(site, capsys):
    (site / "index.html").unlink()
    assert serve.serve(0, open_browser=False) == 1
    assert "make play" in capsys.readouterr().err
