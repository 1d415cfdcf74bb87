import json
import socket
from pathlib import Path

import pytest

import webapp.server
from relatedness.artefacts.manifest import read_manifest
from relatedness.locations import current_model

PAGES = [
    ("Otter", 0, "An otter swims in a [[river]]."),
    ("River", 0, "A river is flowing water. [[Category:Drafts]]"),
    ("Help:Swimming", 12, "How an otter swims."),
]


@pytest.fixture
def dump(tmp_path):
    pages = "".join(
        f"<page><title>{title}</title><ns>{space}</ns><id>{number}</id>"
        f"<revision><id>{number}</id><text>{text}</text></revision></page>"
        for number, (title, space, text) in enumerate(PAGES, 1)
    )
    path = tmp_path / "pond.xml"
    path.write_text(
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="en">{pages}</mediawiki>'
    )
    return path


@pytest.fixture
def served(monkeypatch):
    calls = []
    monkeypatch.setattr(webapp.server, "serve", lambda *arguments: calls.append(arguments))
    monkeypatch.setattr(webapp.server, "free_address", lambda host, _port: host)
    return calls


def test_a_build_becomes_the_current_model_and_counts_what_it_skipped(cli, dump):
    run = cli("build", dump, "--jobs", "1")
    assert run.status == 0 and "Pages skipped" in run.out and "not selected" in run.out
    assert json.loads(cli("info", "--json").out)["source"] == ["pond.xml"]


def test_a_home_that_cannot_be_written_does_not_stop_a_named_model(cli, dump):
    Path("home").write_text("a file in the way")
    run = cli("build", dump, "--model", "mine", "--jobs", "1", "--json")
    assert (run.status, json.loads(run.out)["counts"]["articles"]) == (0, 2)
    assert "--model mine" in run.err


def test_serve_builds_only_when_something_changed(cli, dump, served):
    builds = []
    for options in ([], ["--port", "9"], ["--exclude-category", "Drafts"]):
        assert cli("serve", dump, "--jobs", "1", *options).status == 0
        builds.append(read_manifest(current_model()).build)
    assert builds[0] == builds[1] != builds[2]
    assert served[1] == (current_model(), None, "127.0.0.1", 9, None)


def test_a_busy_port_is_reported_before_the_build(cli, dump):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("serve", dump, "--model", "mine", "--port", taken.getsockname()[1])
    assert (run.status, Path("mine").exists()) == (2, False)
    assert "choose another --host or --port" in run.err


def test_serving_a_mistyped_folder_keeps_the_current_model(sample_folder, cli, served):
    assert cli("serve", "--model", sample_folder).status == 0
    assert cli("serve", "--model", "mistyped").status == 1
    assert (current_model(), len(served)) == (sample_folder, 1)


def test_extract_reads_the_chosen_pages(cli, dump):
    run = cli(
        "extract", dump, "--namespaces", "0,Help", "--exclude-category", "Drafts", "--jobs", "1", "--quiet"
    )
    assert [json.loads(line)["title"] for line in run.out.splitlines()] == ["Otter", "Help:Swimming"]
    assert run.err == ""
