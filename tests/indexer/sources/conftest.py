"""Every test here has a mirror of its own."""

import threading
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.indexer.sources.local_mirror import LocalMirror


@pytest.fixture(autouse=True)
def mirror(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[LocalMirror]:
    with LocalMirror() as server:
        monkeypatch.setenv("WIKIWALK_MIRROR", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("WIKIWALK_CACHE", str(tmp_path / "cache"))
        monkeypatch.delenv("WIKIWALK_CONTACT", raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.chdir(tmp_path)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()
