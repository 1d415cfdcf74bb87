"""Every command that reads a table reads the same files, and answers in kind."""

import io
import sys
from pathlib import Path

import pytest

from tests.spreadsheets import values_in, xlsx_of
from wikiwalk.cli import main

PAIRS = [["id", "a", "b", "rating"], [1, "tiger", "lion", 9.5], [2, "piano", "rain", 1], [3, "cat", "dog", 7]]
TERMS = [["id", "animal"], [1, "tiger"], [2, "lion"]]


def text_of(rows, delimiter=","):
    return "".join(delimiter.join(map(str, row)) + "\r\n" for row in rows)


@pytest.mark.parametrize(
    ("command", "rows"),
    [
        ("score", PAIRS),
        ("evaluate", PAIRS),
        ("matrix", TERMS),
        ("resolve", TERMS),
        ("annotate --table", TERMS),
    ],
)
def test_workbooks_utf16_and_pipes_give_the_clean_result(ask, command, rows):
    def result(*arguments, **piped):
        run = ask(*command.split(), *arguments, "--json", **piped)
        assert run.status == 0, run.err
        return run.out.replace("standard input", arguments[0]).replace(f'"{arguments[0]}"', "")

    Path("clean.csv").write_text(text_of(rows))
    Path("unicode.txt").write_text(text_of(rows, "\t"), encoding="utf-16")
    Path("book.xlsx").write_bytes(xlsx_of(Notes=[["Read me"]], Data=rows))
    clean = result("clean.csv")
    assert result("unicode.txt") == result("book.xlsx", "--sheet", "Data") == clean
    assert result("-", stdin=text_of(rows)) == clean


def test_a_workbook_comes_back_as_one_but_not_to_a_terminal(sample_folder, model, tmp_path, monkeypatch):
    def printed(terminal):
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO()))
        sys.stdout.isatty = lambda: terminal
        assert main(["score", str(tmp_path / "book.xlsx"), "--model", str(sample_folder)]) == 0
        return sys.stdout.buffer.getvalue()

    (tmp_path / "book.xlsx").write_bytes(xlsx_of(Data=PAIRS))
    assert values_in(printed(False))[1] == [*PAIRS[1], round(model.compare("tiger", "lion").score, 4)]
    assert printed(True).startswith(b"id,a,b,rating,relatedness\n1,tiger,lion,9.5,0.")


def test_output_is_of_the_kind_that_its_name_says(ask):
    terms = "tag;uses\ntiger;3\nlion;2\n"
    assert ask("matrix", "-", stdin=terms).out.startswith(",tiger,lion\ntiger,1.0000,")
    assert ask("matrix", "-", stdin=terms.replace("3", "3,5")).out.startswith(";tiger;lion\ntiger;1,0000;")
    for name in ("m.csv", "m.ods"):
        assert ask("matrix", "-", "--output", name, stdin=terms)[:2] == (0, "")
    assert Path("m.csv").read_bytes().startswith("\ufeff;tiger;lion\ntiger;1,0000;".encode())
    assert values_in(Path("m.ods").read_bytes())[1][:2] == ["tiger", 1]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("-o ./p.csv", "being read"),
        ("-o p.pdf", "end the name"),
        ("-o no/p.csv", "no folder"),
        ("-o q.csv --json", "one of"),
    ],
)
def test_a_bad_output_is_refused_and_the_input_kept(ask, options, message):
    Path("p.csv").write_text("cat,dog")
    run = ask("score", "p.csv", *options.split())
    assert (run.status, Path("p.csv").read_text()) == (2, "cat,dog")
    assert message in run.err


def test_terms_on_one_line_get_a_hint_and_whole_lines_can_be_asked_for(ask):
    assert "line of its own" in ask("matrix", "-", stdin="tiger, lion, piano").err
    assert (
        '"1,000 Islands"' in ask("matrix", "-", "--delimiter", "none", stdin="1,000 Islands\n2,000 men").out
    )


def test_one_lists_header_does_not_drop_a_term_of_the_other(ask):
    Path("first.txt").write_text("Tier\ncat\n")
    both = ["matrix", "first.txt", "-", "--header"]
    assert "--no-others-header" in ask(*both, stdin="milk\nbread").err
    assert ask(*both, "--no-others-header", stdin="milk\nbread").out.startswith(",milk,bread\ncat,")
    assert ask(*both, stdin="Tier\ndog").out.startswith(",dog\ncat,")
    assert ask(*both, "--others-column", "food", stdin="shop,food\nbaker,bread").out.startswith(",bread\n")
