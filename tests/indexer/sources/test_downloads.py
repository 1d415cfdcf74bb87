"""Finding a wiki's dump on a mirror, fetching it and keeping it."""

import shutil
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
import trustme
import yaml

from indexer.progress import Progress
from indexer.sources.files import dump_files
from relatedness.errors import BuildError, InputError
from tests.indexer.sources.local_mirror import DUMP, EARLIER, TODAY, LocalMirror

NAME = f"simplewiki-{TODAY}-pages-articles-multistream.xml.bz2"
DATED = f"/simplewiki/{TODAY}/{NAME}"


@pytest.fixture
def cache(tmp_path: Path) -> Path:
    folder = tmp_path / "cache" / "dumps" / "simplewiki"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def waits(monkeypatch: pytest.MonkeyPatch) -> list[float]:
    waited: list[float] = []
    monkeypatch.setattr(time, "sleep", waited.append)
    return waited


def files(*sources: str | Path) -> list[Path]:
    return dump_files(sources, Progress(visible=True))


def downloaded() -> list[bytes]:
    return [path.read_bytes() for path in files("simplewiki")]


def test_a_wiki_is_downloaded_once(mirror: LocalMirror, cache: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("WIKIWALK_CONTACT", "ann@example.org")
    mirror.publish()
    assert files("simplewiki") == [cache / NAME]
    assert downloaded() == [DUMP]
    assert mirror.fetches == [0]
    assert all(agent.startswith("WikiWalk/") and "ann@example.org" in agent for agent in mirror.agents)


def test_two_downloads_at_once_share_the_file(mirror: LocalMirror) -> None:
    mirror.publish()
    with ThreadPoolExecutor(2) as threads:
        runs = [threads.submit(downloaded) for _ in range(2)]
    assert [run.result() for run in runs] == [[DUMP], [DUMP]]
    assert mirror.fetches == [0]


def test_a_newer_dump_replaces_the_cached_one(mirror: LocalMirror, cache: Path) -> None:
    mirror.publish("20200101", b"old", kind="pages-articles")
    assert downloaded() == [b"old"]
    mirror.publish()
    assert downloaded() == [DUMP]
    assert [path.name for path in cache.glob("*.bz2")] == [NAME]


@pytest.mark.parametrize("status", [None, "waiting", "in-progress", "failed"])
def test_a_run_in_progress_gives_way_to_the_last_finished_one(
    mirror: LocalMirror, status: str | None
) -> None:
    mirror.export("2021-01-01", {"p1p5": b"export"})
    mirror.run("20210201", "done", b"oldest")
    mirror.run(EARLIER, "done", b"finished")
    mirror.run(TODAY, status, b"unfinished")
    assert downloaded() == [b"finished"]
    mirror.run(TODAY, "done")
    assert downloaded() == [DUMP]


@pytest.mark.parametrize("layout", ["run", "export"])
def test_an_older_dump_never_replaces_the_cached_one(
    mirror: LocalMirror, cache: Path, capsys: pytest.CaptureFixture[str], layout: str
) -> None:
    mirror.publish()
    downloaded()
    mirror.files.clear()
    if layout == "run":
        mirror.publish(EARLIER, b"old")
    else:
        mirror.export("2021-01-01", {"p1p5": b"old"})
    assert downloaded() == [DUMP]
    assert mirror.fetches == [0]
    assert f"older dump; using {NAME} from the cache" in capsys.readouterr().err


def test_a_cached_export_outlasts_an_older_run(mirror: LocalMirror) -> None:
    mirror.export(f"{date.today()}", {"p1p5": b"export"})
    downloaded()
    mirror.publish(EARLIER)
    assert downloaded() == [b"export"]


def test_an_older_dump_spares_the_start_of_a_newer_one(mirror: LocalMirror, cache: Path) -> None:
    (cache / f"{NAME}.part").write_bytes(DUMP[:999])
    mirror.publish(EARLIER, b"old")
    assert downloaded() == [b"old"]
    mirror.publish()
    assert downloaded() == [DUMP]
    assert mirror.fetches == [0, 999]


def test_a_mirror_with_only_the_latest_folder(mirror: LocalMirror) -> None:
    mirror.publish()
    mirror.files[DATED.replace(TODAY, "latest")] = mirror.files.pop(DATED)
    assert downloaded() == [DUMP]


@pytest.mark.parametrize("pages_articles", [None, "20200101"])
def test_the_newest_finished_content_export_stands_in(
    mirror: LocalMirror, pages_articles: str | None
) -> None:
    if pages_articles:
        mirror.publish(pages_articles)
    mirror.export("2021-01-01", {"p1p5": b"old"})
    mirror.export("2021-02-01", {"p10p20": b"second", "p2p9": b"first"})
    mirror.export("2021-03-01", {})
    assert downloaded() == [b"first", b"second"]


def test_a_broken_connection_is_resumed(mirror: LocalMirror) -> None:
    mirror.publish()
    mirror.break_at = 1 << 16
    assert downloaded() == [DUMP]
    assert mirror.fetches == list(range(0, len(DUMP), 1 << 16))


@pytest.mark.parametrize(
    ("left", "resumes", "fetches"),
    [
        (DUMP[:999], True, [999]),
        (DUMP[:999], False, [999]),
        (DUMP, True, [len(DUMP)]),
        (b"junk", True, [4, 0]),
    ],
    ids=["partial", "server without ranges", "unchecked", "corrupt"],
)
def test_an_earlier_run_is_resumed(
    mirror: LocalMirror, cache: Path, left: bytes, resumes: bool, fetches: list[int]
) -> None:
    mirror.publish()
    mirror.resumes = resumes
    (cache / f"{NAME}.part").write_bytes(left)
    assert downloaded() == [DUMP]
    assert mirror.fetches == fetches


def test_a_download_that_gets_nowhere_gives_up(mirror: LocalMirror) -> None:
    mirror.publish()
    mirror.break_at, mirror.resumes = 1 << 16, False
    with pytest.raises(BuildError, match="again to resume"):
        downloaded()


def test_a_wrong_checksum_leaves_nothing(mirror: LocalMirror, cache: Path) -> None:
    mirror.publish()
    mirror.files[DATED] = b"<html>Busy</html>"
    with pytest.raises(BuildError, match=f"{NAME} .* checksum"):
        downloaded()
    assert not list(cache.glob("simplewiki*"))


@pytest.mark.parametrize(("retry_after", "seconds"), [(None, [1, 2]), ("40", [40, 40]), ("soon", [1, 2])])
def test_a_busy_mirror_is_asked_again_after_a_wait_that_is_shown(
    mirror: LocalMirror,
    waits: list[float],
    capsys: pytest.CaptureFixture[str],
    retry_after: str | None,
    seconds: list[int],
) -> None:
    mirror.publish()
    mirror.statuses, mirror.retry_after = [429, 503], retry_after
    assert downloaded() == [DUMP]
    assert waits == seconds
    limited, down = capsys.readouterr().err.splitlines()[:2]
    assert "set WIKIWALK_CONTACT" in limited and f"wait {seconds[0]} s" in limited
    assert "WIKIWALK_CONTACT" not in down and f"wait {seconds[1]} s" in down


@pytest.mark.parametrize(
    ("status", "retry_after", "requests", "when"),
    [(403, None, 1, "later"), (429, None, 4, "later"), (429, "3600", 1, "in 3,600 s")],
)
def test_a_refusal_names_the_contact_and_the_wait(
    mirror: LocalMirror, waits: list[float], status: int, retry_after: str | None, requests: int, when: str
) -> None:
    mirror.statuses, mirror.retry_after = [status] * 9, retry_after
    with pytest.raises(BuildError, match=f"{status} .*; set WIKIWALK_CONTACT .* try again {when},"):
        downloaded()
    assert (len(mirror.agents), len(waits)) == (requests, requests - 1)


def test_a_contact_that_is_set_is_not_asked_for(mirror: LocalMirror, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("WIKIWALK_CONTACT", "ann")
    mirror.statuses = [403]
    with pytest.raises(BuildError, match="; check that WIKIWALK_CONTACT is"):
        downloaded()


def test_compose_passes_on_the_mirror_and_the_contact() -> None:
    compose = yaml.safe_load((Path(__file__).parents[3] / "docker-compose.yml").read_text())
    for name in "WIKIWALK_CONTACT", "WIKIWALK_MIRROR":
        assert compose["services"]["indexer"]["environment"][name] == f"${{{name}:-}}"


def test_a_tls_failure_shows_its_reason_and_the_remedy_works(monkeypatch: pytest.MonkeyPatch) -> None:
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    with LocalMirror() as secure, authority.cert_pem.tempfile() as bundle:
        secure.socket = context.wrap_socket(secure.socket, server_side=True)
        secure.publish()
        monkeypatch.setenv("WIKIWALK_MIRROR", f"https://127.0.0.1:{secure.server_port}")
        threading.Thread(target=secure.serve_forever, args=[0.01], daemon=True).start()
        with pytest.raises(BuildError, match=r"unable to get local issuer.*REQUESTS_CA_BUNDLE"):
            downloaded()
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", bundle)
        assert downloaded() == [DUMP]
        secure.shutdown()


def test_the_cache_serves_when_the_mirror_does_not(
    mirror: LocalMirror, capsys: pytest.CaptureFixture[str]
) -> None:
    mirror.publish()
    downloaded()
    mirror.statuses = [403]
    assert downloaded() == [DUMP]
    shown = capsys.readouterr().err
    assert f"using {NAME} from the cache" in shown and "WIKIWALK_CONTACT" in shown


def test_what_the_mirror_lacks(mirror: LocalMirror) -> None:
    with pytest.raises(BuildError, match="no finished dump"):
        downloaded()
    mirror.publish()
    del mirror.files[DATED]
    with pytest.raises(BuildError, match="does not have it"):
        downloaded()


def test_an_unreachable_mirror_is_named_without_its_password(
    mirror: LocalMirror, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("WIKIWALK_MIRROR", f"http://ann:hush@127.0.0.1:{mirror.server_port}")
    mirror.shutdown()
    mirror.server_close()
    with pytest.raises(BuildError, match=r"^http://127\.0\.0\.1:\d+ cannot be reached"):
        downloaded()


def test_a_mirror_must_be_an_address(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("WIKIWALK_MIRROR", "nearby")
    with pytest.raises(InputError, match="not a web address"):
        downloaded()


def test_a_cache_without_room(mirror: LocalMirror, monkeypatch: pytest.MonkeyPatch) -> None:
    mirror.publish()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(BuildError, match="make room"):
        downloaded()


def test_a_cache_that_cannot_be_written(mirror: LocalMirror) -> None:
    mirror.publish()
    Path("cache").touch()
    with pytest.raises(BuildError, match=r"cannot be saved.*WIKIWALK_CACHE"):
        downloaded()
