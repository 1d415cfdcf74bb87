import csv
import io
import json
import sys
from pathlib import Path

import msgspec
import pytest

from relatedness.evaluation.agreement import assess
from relatedness.tables import read_gold
from tests.wikis import ORCHARD, model_of

TERMS = ["tiger", "lion", "piano", "qzxqzx"]
RATINGS = "a,b,score\ntiger,lion,9\ntiger,piano,1\nguitar,piano,8\nguitar,qzxqzx,0\n"


def table(run, delimiter=","):
    assert run.status == 0, run.err
    return list(csv.reader(io.StringIO(run.out), delimiter=delimiter))


def plain(value):
    return json.loads(msgspec.json.encode(value))


@pytest.mark.parametrize(
    ("arguments", "call"),
    [
        (
            ["compare", "tiger", "lion", "--explain"],
            lambda model: model.compare("tiger", "lion", explain=True),
        ),
        (
            ["compare", "tiger", "lion", "--method", "esa", "--set", "top=3"],
            lambda model: model.compare("tiger", "lion", "esa", top=3),
        ),
        (
            ["compare", "tiger", "lion", "--sense-b", "Piano"],
            lambda model: model.compare("tiger", "lion", sense_b="Piano"),
        ),
        (["related", "tiger", "-k", "3"], lambda model: model.related("tiger", 3)),
        (["search", "wild", "cats", "--offset", "1"], lambda model: model.search("wild cats", offset=1)),
        (["concept", "tiger", "--limit", "2"], lambda model: model.concept("tiger", limit=2)),
    ],
)
def test_json_is_what_the_library_returns(ask, model, arguments, call):
    assert json.loads(ask(*arguments, "--json").out) == plain(call(model))


def test_compare_reads_a_side_from_standard_input(ask, model):
    run = ask("compare", "-", "lion", stdin="tiger\n")
    assert run.out.startswith(f"{model.compare('tiger', 'lion').score:.3f}  tiger ~ lion")


def test_an_unknown_side_gets_a_suggestion(ask):
    run = ask("compare", "gutiar", "lion")
    assert run.status == 0 and run.out.startswith("unknown")
    assert "did you mean guitar" in run.out.lower()


def test_an_undecodable_argument_is_an_error(ask):
    assert "UTF-8" in ask("compare", "caf\udce9", "lion", "--json").err


def test_text_cannot_steer_the_terminal(ask, monkeypatch):
    text = "[red]tiger\x1b[2J\x9b"
    assert "[red]tiger\\u001b[2J\\u009b" in ask("compare", text, "lion").out
    assert json.loads(ask("compare", "tiger\x9b!", "lion", "--json").out)["a"] == "tiger\x9b!"
    assert text in ask("resolve", "-", stdin=text).out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b" not in ask("resolve", "-", stdin=text).out


def test_score_returns_the_table_with_one_more_column(ask, model):
    run = ask("score", "-", stdin="id;a;b\r\n7;tiger;lion\r\n8;qzxqzx;lion\r\n9;;lion\r\n")
    assert table(run, ";") == [
        ["id", "a", "b", "relatedness"],
        ["7", "tiger", "lion", f"{model.compare('tiger', 'lion').score:.4f}"],
        ["8", "qzxqzx", "lion", ""],
        ["9", "", "lion", ""],
    ]
    assert "2 of 3 pairs" in run.err


def test_file_options_reach_the_reader(ask):
    Path("odd.txt").write_bytes('junk\nu|v|w\n"café|x|tea'.encode("cp1252"))
    options = "--skip 1 --delimiter | --header --columns u,3 --no-quotes --encoding cp1252 --json"
    [row] = json.loads(ask("score", "odd.txt", *options.split()).out)
    assert (row["line"], row["a"], row["b"]) == (3, '"café', "tea")


def test_matrix(ask, model):
    Path("others.txt").write_text("guitar\n")
    header, *rows = table(ask("matrix", "-", "others.txt", stdin="\n".join(TERMS)))
    assert (header, rows[3]) == (["", "guitar"], ["qzxqzx", ""])
    assert rows[2] == ["piano", f"{model.compare('piano', 'guitar').score:.4f}"]
    scores = json.loads(ask("matrix", "-", "--json", stdin="\n".join(TERMS)).out)["scores"]
    assert (scores[0][0], scores[0][3]) == (1, None)


def test_a_huge_matrix_is_refused_with_the_remedy(ask):
    assert "--top" in ask("matrix", "-", stdin="tiger\n" * 10_001).err


def test_best_pairs_carry_the_rule(ask):
    terms = "\n".join([*TERMS, "Tigers"])
    run = ask("matrix", "-", "--top", "1", stdin=terms)
    assert [row[0] for row in table(run)] == ["a", "tiger", "lion", "piano", "Tigers"]
    assert "1 of 5 terms" in run.err
    lines = ask("matrix", "-", "--min-score", "0.99", "--json", stdin=terms).out.splitlines()
    assert {(match["a"], match["rule"]) for match in map(json.loads, lines)} == {
        ("tiger", "synonym"),
        ("Tigers", "synonym"),
    }


def test_resolve(ask):
    rows = table(ask("resolve", "-", stdin="TIGERS\n=qzxqzx\n"))
    assert rows == [["name", "concept"], ["TIGERS", "Tiger"], ["'=qzxqzx", ""]]


def test_evaluate_gives_each_setting_to_the_methods_that_take_it(ask, model):
    run = ask("evaluate", "-", "--method", "esa,bow", "--set", "top=50", "--json", stdin=RATINGS)
    esa, bow = json.loads(run.out)
    assert (esa["settings"], bow["settings"], esa["coverage"]) == ({"top": "50"}, {}, 0.75)
    gold = read_gold(RATINGS, "ratings")
    assert esa["spearman"] == assess(gold, model.score_pairs(gold.pairs, "esa", top=50)).spearman


def test_evaluate_as_a_table(ask):
    out = ask("evaluate", "-", "--grouped", "--worst", "1", stdin=RATINGS).out
    assert all(words in out for words in ("75.0%", "Mean by a", "Largest misses"))


def test_info(ask, model):
    assert json.loads(ask("info", "--json").out)["counts"]["articles"] == model.manifest.counts.articles
    assert f"{model.manifest.counts.links:,}" in ask("info").out


def test_evaluate_never_grades_the_scores_against_themselves(ask):
    judged = "a,b,judge\ntiger,lion,9\ntiger,piano,1\nguitar,piano,8\nrain,bus,2\n"
    scored = ask("score", "-", stdin=judged).out
    refused = ask("evaluate", "-", stdin=scored)
    assert (
        refused.status == 2 and "(judge, relatedness)" in refused.err and "--columns a,b,judge" in refused.err
    )
    assert "judge" in ask("evaluate", "-", "--columns", "a,b,judge", stdin=scored).out
    unjudged = ask("score", "-", stdin="a,b\ntiger,lion\ntiger,piano\nrain,bus\n").out
    assert "own scores" in ask("evaluate", "-", stdin=unjudged + "cat,cat,1\n").err


@pytest.mark.parametrize(
    ("table", "column"),
    [("id,a,b,score,SD\n1,tiger,lion,9,1\n2,rain,bus,2,3\n", "score"), ("tiger,lion,9\nrain,bus,2\n", "3")],
)
def test_evaluate_names_the_column_of_ratings(ask, table, column):
    assert json.loads(ask("evaluate", "-", "--json", stdin=table).out)[0]["column"] == column


@pytest.mark.parametrize("command", [["score"], ["matrix"], ["matrix", "--top", "1"], ["evaluate"]])
def test_bulk_commands_say_how_many_texts_were_read_in_part(ask, command):
    lines = "tiger\nwild lion\n" if command[0] == "matrix" else RATINGS + "tiger,wild lion,7\n"
    assert "read in part" not in ask(*command, "-", stdin=lines).err
    assert "1 text was read in part" in ask(*command, "-", stdin=lines.replace("wild", "qzxv")).err


def test_compare_warns_of_a_side_that_the_wiki_hardly_knows(cli, tmp_path):
    folder = model_of(tmp_path, ORCHARD).folder
    assert 'knows little of "soft" (1 article)' in cli("compare", "soft", "pips", "--model", folder).out
    assert "knows little" not in cli("compare", "fruit", "pips", "--model", folder).out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["search", "violn", "qwzxq"], "Searched for violin (violn read as violin; without qwzxq)"),
        (["search", "violn", "--exact"], 'No article matches "violn"; did you mean violin or viola?'),
        (["search", "violin", "--offset", "900"], "give a lower --offset"),
        (["compare", "mouse", "cat", "--context-a", "zzqxv"], "was not used: it adds no word"),
        (["compare", "tiger", "cat", "--context-a", "stripes"], "was not used: there are no senses"),
        (["compare", "the", "cat"], '"the" has only stop words or punctuation'),
    ],
)
def test_it_says_what_it_did_not_take_as_typed(ask, arguments, said):
    run = ask(*arguments)
    assert said in " ".join((run.out + run.err).split())
