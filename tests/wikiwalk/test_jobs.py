"""Related pages, vectors and comparing systems, from the command line."""

import csv
import json
import re
import shlex
from pathlib import Path

import msgspec
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.sparse import load_npz

from tests.wikis import ORCHARD, model_of

RATED = "a,b,score,mine\ntiger,lion,9,7\napple,pear,8,\nguitar,piano,7,2\nrain,bus,2,-1\napple,fruit,6,5\n"


def test_related_to_a_page(ask, model):
    found = model.related_pages("Tiger", 3, unlinked=True)
    asked = "related", "--page", "tiger", "-k", 3, "--unlinked"
    assert json.loads(ask(*asked, "--json").out) == msgspec.to_builtins(found)
    assert re.search(rf"{found[0].title} +no", ask(*asked).out)


def test_all_pages_stream_as_csv_or_json_lines_with_progress(ask, model):
    expected = list(model.all_related_pages(2))
    run = ask("related", "--all", "-k", 2, "--json")
    assert list(map(json.loads, run.out.splitlines())) == msgspec.to_builtins(expected)
    assert "Relating pages" in run.err
    run = ask("related", "--all", "-k", 2, "--min-score", 0.7, "--quiet")
    rows = [(row["page"], row["related"], row["linked"]) for row in csv.DictReader(run.out.splitlines())]
    kept = [
        (one.page, o.title, str(o.linked).lower()) for one in expected for o in one.related if o.score >= 0.7
    ]
    assert (rows, run.err) == (kept, "") and 0 < len(rows) < 2 * len(expected)


def test_duplicates(cli, tmp_path):
    folder = model_of(tmp_path, ORCHARD | {"=Copy": ORCHARD["Pear"]}).folder
    [_, row] = cli("related", "--duplicates", "--model", folder).out.splitlines()
    assert set(row.split(",")) == {"Pear", "'=Copy", "1.0000"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("related", "Say what to relate"),
        ("related tiger --all", "give one of them"),
        ("related tiger --unlinked", "it is for --page or --all"),
        ("related --page Tiger --method esa", "it is for TEXT"),
        ("related --page Qzxv", "no page 'Qzxv'"),
        ("related --all --category Qzxv", "Qzxv"),
        ("embed - -o out.csv", "end the name in .npy"),
        ("embed - -o out.npy --method esa", "end the name in .npz"),
        ("embed - -o out.npy --titles t.txt", "--method esa"),
        ("embed - -o nowhere/out.npy", "no folder"),
        ("evaluate - --scores theirs", "theirs"),
        ("evaluate - --scores mine --method encoder", "--encoder"),
    ],
)
def test_a_wrong_request_is_refused_before_any_output(ask, arguments, words):
    run = ask(*arguments.split(), stdin=RATED)
    assert (run.status, run.out) == (2, "") and words in run.err


def test_vectors_keep_the_files_rows(ask, model):
    Path("terms.txt").write_text("tiger\n\nqzxv\ntiger\n")
    texts = ["tiger", "", "qzxv", "tiger"]
    assert "(2) have a row of NaN" in ask("embed", "terms.txt", "-o", "dense.npy").err
    assert_array_equal(np.load("dense.npy"), model.embed(texts))
    ask("embed", "terms.txt", "-o", "esa.npz", "--method", "esa", "--set", "top=5", "--titles", "titles.txt")
    assert_array_equal(load_npz("esa.npz").toarray(), model.embed(texts, "esa", top=5).toarray())
    assert Path("titles.txt").read_text(encoding="utf-8").splitlines() == model.titles()


def test_word2vec_has_each_known_name_once_and_never_replaces_its_source(ask, model):
    Path("terms.txt").write_text("São Paulo\nqzxv\nSão Paulo\n", encoding="utf-8")
    [vector] = model.embed(["São Paulo"])
    for name in "out.vec", "out.bin":
        ask("embed", "terms.txt", "-o", name)
    start = f"1 {len(vector)}\nSão_Paulo ".encode()
    assert Path("out.bin").read_bytes() == start + vector.tobytes() + b"\n"
    assert_allclose(
        list(map(float, Path("out.vec").read_bytes().removeprefix(start).split())), vector, atol=1e-8
    )
    assert "being read" in ask("embed", "terms.txt", "-o", "terms.txt").err


def test_evaluate_compares_models_and_own_scores(cli, tmp_path, sample_folder):
    small = model_of(tmp_path, ORCHARD).folder
    asked = "evaluate", "-", "--model", sample_folder, "--model", small, "--scores", "mine", "--resamples", 50
    results = json.loads(cli(*asked, "--json", stdin=RATED).out)
    systems = [(str(sample_folder), "blend"), (str(small), "blend"), (None, "column mine")]
    assert [(one["model"], one["method"]) for one in results] == systems
    assert [one["coverage"] for one in results[1:]] == [0.4, 0.8]
    assert [(one["model"], one["method"]) for one in results[2]["differences"]] == systems[:2]
    difference = results[1]["spearman"] - results[0]["spearman"]
    shown = cli(*asked, "--plot", "plot.svg", stdin=RATED).out
    assert re.search(rf"blend on model +blend on sample +{re.escape(f'{difference:+.3f} (')}", shown)


@pytest.mark.parametrize("page", ["related-pages.md", "vectors.md"])
def test_the_manuals_examples_run(ask, page):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    for line in re.findall(r"^(?:printf|wikiwalk) .*", text, re.MULTILINE):
        command, _, target = line.partition(" > ")
        program, *arguments = shlex.split(command)
        if program == "printf":
            Path(target).write_text(arguments[0].replace(r"\n", "\n"))
        else:
            assert ask(*arguments).status == 0, line
    [code] = re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    exec(code, {})
