"""The released flags of `yams` with no subcommand, which serves the game."""

from types import SimpleNamespace

import pytest

from yams.cli import serve


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """The addresses served and the links opened, with no real socket, thread or browser."""
    calls = SimpleNamespace(served=[], opened=[])

    class Server:
        def __init__(self, address, handler):
            self.address, self.server_port = address, address[1]

        def __enter__(self):
            return self

        def __exit__(self, *_):
            pass

        def serve_forever(self):
            calls.served.append(self.address)
            raise KeyboardInterrupt

    def thread(target, args, daemon):
        return SimpleNamespace(start=lambda: target(*args))

    (tmp_path / "index.html").write_text("<title>Yams</title>")
    monkeypatch.setattr(serve, "SITES", (tmp_path,))
    monkeypatch.setattr(serve, "Server", Server)
    monkeypatch.setattr(serve, "threading", SimpleNamespace(Thread=thread))
    monkeypatch.setattr(serve.webbrowser, "open", calls.opened.append)
    return calls


@pytest.mark.parametrize(("flags", "port"), [([], 9267), (["--port", 8123], 8123)])
def test_it_serves_on_the_port_and_opens_the_browser_there(yams, calls, flags, port):
    assert f"http://127.0.0.1:{port}/" in yams(*flags)
    assert calls.served == [("127.0.0.1", port)]
    assert calls.opened == [f"http://127.0.0.1:{port}/"]


def test_no_browser_serves_but_opens_nothing(yams, calls):
    yams("--no-browser")
    assert (calls.served, calls.opened) == ([("127.0.0.1", 9267)], [])
