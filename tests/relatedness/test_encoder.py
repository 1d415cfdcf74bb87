"""These download Xenova/all-MiniLM-L6-v2 (90 MB) into the hub's cache, once."""

import shutil
import subprocess
import sys

import pytest
from numpy.testing import assert_array_equal

import relatedness
from indexer.build import build
from indexer.options import BuildOptions
from tests.wikis import ORCHARD, dump_of

MINILM = "Xenova/all-MiniLM-L6-v2"


@pytest.fixture(scope="module")
def encoded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoded") / "model"
    build(["sample"], folder, BuildOptions(encoder=MINILM))
    return relatedness.load(folder)


def test_the_encoder_is_one_more_signal(encoded, model):
    signals = encoded.compare("tiger", "lion", explain=True).explanation.signals
    assert {"encoder", "walk", "vectors"} <= {signal.name for signal in signals}
    assert encoded.manifest.encoder == MINILM
    assert encoded.compare("tiger", "lion", "esa").score == model.compare("tiger", "lion", "esa").score


def test_it_knows_whole_words_that_the_wiki_lacks_but_no_typos(encoded, model):
    assert model.compare("bishop", "monk").unknown == ["a", "b"]
    assert encoded.compare("bishop", "monk").score > encoded.compare("bishop", "cheese").score + 0.2
    typo = encoded.compare("chese", "milk")
    assert (typo.score, typo.suggestions.a[0]) == (None, "Cheese")
    assert encoded.compare("the of", "").unknown == ["a", "b"]
    assert encoded.compare("Why did they do that?", "Why would they do this?").score > 0.6


def test_scores_do_not_depend_on_the_batch(encoded):
    texts = [
        "tiger",
        "lion",
        "bishop",
        "new york city",
        "The cat sat on the mat.",
        "rain " * 500,
        "\ud800 tea",
    ]
    matrix = encoded.matrix(texts)
    assert_array_equal(matrix, [[encoded.compare(a, b).score for b in texts] for a in texts])
    assert_array_equal(matrix, matrix.T)
    assert_array_equal(matrix.diagonal(), 1)


def test_a_folder_serves_and_is_not_needed_afterwards(encoded, tmp_path):
    folder = shutil.copytree(encoded.folder / "encoder", tmp_path / "private" / "mini")
    dump = dump_of(tmp_path / "dump.xml", ORCHARD)
    assert build([dump], tmp_path / "model", BuildOptions(encoder=str(folder), jobs=1)).encoder == "mini"
    shutil.rmtree(folder)
    assert relatedness.load(tmp_path / "model").compare("banana", "pear").score > 0.3


def test_a_folder_without_a_working_encoder_is_refused(encoded, tmp_path):
    options = BuildOptions(encoder=str(tmp_path), jobs=1)
    with pytest.raises(relatedness.BuildError, match=r"has no onnx/model\.onnx"):
        build(["sample"], tmp_path / "model", options)
    shutil.copy(encoded.folder / "encoder" / "tokenizer.json", tmp_path)
    (tmp_path / "model.onnx").write_text("<html>")
    with pytest.raises(relatedness.BuildError, match="does not run"):
        build(["sample"], tmp_path / "model", options)
    assert not (tmp_path / "model").exists()


def test_without_the_option_no_neural_library_is_loaded(tmp_path):
    script = """
import sys, relatedness
from indexer.build import build
build(["sample"], sys.argv[1])
relatedness.load(sys.argv[1]).compare("tiger", "cat")
print(*sorted({"huggingface_hub", "onnxruntime", "tokenizers", "relatedness"} & set(sys.modules)))
"""
    command = [sys.executable, "-c", script, tmp_path / "model"]
    assert subprocess.check_output(command, text=True).split() == ["relatedness"]


def test_alone_it_scores_the_cosine_of_the_texts_as_typed(encoded):
    texts = ["The Who", "chese"]  # `blend` reads the one as its article, and does not know the other.
    a, b = encoded.wiki.encoder.encode(texts)
    cosine = a @ b / (a @ a * (b @ b)) ** 0.5
    assert encoded.compare(*texts, "encoder").score == pytest.approx((1 + cosine) / 2, abs=1e-5)


def test_its_vector_follows_the_wikis(encoded, model):
    tiger, bishop, typo = vectors = encoded.embed(["tiger", "bishop", "chese"])
    [own] = model.embed(["tiger"])
    assert tiger[: len(own)] == pytest.approx(own * 0.5**0.5, abs=1e-5)
    assert not bishop[: len(own)].any() and bishop @ bishop == pytest.approx(1, abs=1e-5)
    assert (typo != typo).all()
    assert_array_equal(encoded.embed(["bishop"]), [bishop])
    assert encoded.embed([]).shape == (0, vectors.shape[1])
