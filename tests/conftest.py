import os

import pytest
from hypothesis import settings

import relatedness
from indexer.build import build
from tests.relatedness.stores.wikis import TOWNS, built_on

pytest_plugins = ["tests.opensearch"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """Keeps the tests away from the user's own models, cache and cluster."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("WIKIWALK_MODEL", "WIKIWALK_ES_URL", "WIKIWALK_MIRROR"):
            if name in os.environ:
                patch.delenv(name)
        patch.setenv("WIKIWALK_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("WIKIWALK_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def sample_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "sample"
    build(["sample"], folder)
    return folder


@pytest.fixture(scope="session")
def model(sample_folder):
    return relatedness.load(sample_folder)


@pytest.fixture(scope="session", params=["embedded", "elastic"])
def towns_place(request, tmp_path_factory):
    """The folder of a small wiki for searching, on each store in turn, and the address of its cluster."""
    url = request.getfixturevalue("es_url") if request.param == "elastic" else None
    with built_on(url, tmp_path_factory.mktemp("towns"), TOWNS) as folder:
        yield folder, url
