"""Sources that need no download."""

import os
from pathlib import Path

import pytest

from indexer.progress import Progress
from indexer.sources.files import dump_files
from relatedness.errors import InputError
from tests.indexer.sources.local_mirror import LocalMirror


def files(*sources: str | Path) -> list[Path]:
    return dump_files(sources, Progress(visible=True))


def test_files_come_in_order_and_once(mirror: LocalMirror) -> None:
    for name in "b.xml", "a.xml", "dewiki":
        Path(name).touch()
    assert files("b.xml", Path("a.xml"), "./b.xml", "dewiki") == [
        Path("b.xml"),
        Path("a.xml"),
        Path("dewiki"),
    ]
    assert not mirror.agents


def test_the_sample_is_found_beside_a_folder_of_its_name() -> None:
    Path("sample").mkdir()
    found = files("sample")
    assert found == sorted(found)
    assert {(path.parts[-4:-1], path.suffix) for path in found} == {
        (("indexer", "sources", "sample"), ".xml")
    }


@pytest.mark.parametrize(
    "typo",
    ["simplewiki.xml", "./simplewiki", "dumps/dewiki", "companywiki", "wiki", "smaple", Path("dewiki")],
)
def test_a_mistyped_file_name_starts_no_download(mirror: LocalMirror, typo: str | Path) -> None:
    with pytest.raises(InputError, match="There is no file"):
        files("simplewiki", typo)
    assert not mirror.agents


def test_a_file_named_without_its_ending_starts_no_download(mirror: LocalMirror) -> None:
    Path("mywiki.xml.gz").touch()
    with pytest.raises(InputError, match=r"name mywiki\.xml\.gz"):
        files("mywiki")
    assert not mirror.agents


def test_sources_that_are_no_files(mirror: LocalMirror) -> None:
    Path("dumps").mkdir()
    os.mkfifo("pipe")
    address = f"{os.environ['WIKIWALK_MIRROR']}dump.xml"
    for sources, cause in [
        (["dumps"], "is a folder"),
        (["pipe"], "is a pipe"),
        ([address], "is an address"),
        (["dewiki", "frwiki"], "different wikis"),
    ]:
        with pytest.raises(InputError, match=cause):
            files(*sources)
    assert not mirror.agents
