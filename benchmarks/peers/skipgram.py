"""Trains gensim's skip-gram on each English corpus, and keeps the vectors in the work folder.

gensim has no build for this Python, so it trains in an environment of its own, from conda-forge.
"""

import re
import subprocess
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np
from Stemmer import Stemmer

from benchmarks.corpora import ENGLISH, SIMPLE, argument_parser, articles, making, work_folder
from relatedness.cores import core_count
from relatedness.numeric.rows import Array
from relatedness.text.language import load_language
from tests import conda

EPOCHS = {SIMPLE: 15, ENGLISH: 5}
MIN_COUNT = {SIMPLE: 2, ENGLISH: 5}

_STEMMER = Stemmer("english")
_WORD = re.compile(r"(?<![^\W\d])[^\W\d]{2,30}(?![^\W\d])")
_TRAINING = """
import sys
import numpy as np
from gensim.models import Word2Vec

text, output, min_count, epochs, workers = sys.argv[1:]
settings = dict(min_count=int(min_count), epochs=int(epochs), workers=int(workers))
trained = Word2Vec(corpus_file=text, sg=1, vector_size=300, window=10, **settings).wv
np.savez(output, words=trained.index_to_key, vectors=trained.vectors)
"""


class SkipGram:
    """A text is the sum of its words' centred unit vectors, weighted by inverse document frequency."""

    def __init__(self, data: Path, corpus: str) -> None:
        path = work_folder("skipgram") / f"{corpus}.npz"
        with making(path) as draft:
            if draft:
                _train(data, corpus, draft)
        saved = np.load(path)
        self._rows = {word: row for row, word in enumerate(saved["words"].tolist())}
        vectors = saved["vectors"] - saved["vectors"].mean(axis=0)  # All words share one direction.
        self._vectors = vectors * (saved["idf"] / np.linalg.norm(vectors, axis=1))[:, None]

    def encode(self, texts: Sequence[str]) -> Array:
        """One unit vector a text, NaN where no word is known."""
        rows = ([self._rows[word] for word in _terms(text) if word in self._rows] for text in texts)
        sums = np.array([self._vectors[own].sum(axis=0) for own in rows])
        lengths = np.linalg.norm(sums, axis=1, keepdims=True)
        return sums / np.where(lengths > 0, lengths, np.nan)


def _terms(text: str) -> list[str]:
    """Stems without stop words, as WikiWalk has: with plain words the peer would know far fewer pairs."""
    stop = load_language("en").words.stop
    return _STEMMER.stemWords([word for word in _WORD.findall(text.lower()) if word not in stop])


def _train(data: Path, corpus: str, path: Path) -> None:
    holders: Counter[str] = Counter()
    count = 0
    with NamedTemporaryFile("w", encoding="utf-8", dir=work_folder("skipgram")) as text:
        for article in articles(data, corpus):
            words = _terms(article.text)
            print(*words, file=text)
            holders.update(set(words))
            count += 1
        text.flush()
        python = conda.install("gensim-4.4", "gensim 4.4.*") / "bin/python"
        settings = MIN_COUNT[corpus], EPOCHS[corpus], core_count()
        subprocess.run([python, "-I", "-c", _TRAINING, text.name, path, *map(str, settings)], check=True)
    trained = dict(np.load(path))
    np.savez(path, idf=np.log([count / holders[word] for word in trained["words"].tolist()]), **trained)


if __name__ == "__main__":
    folder = argument_parser(__doc__).parse_args().data
    for name in EPOCHS:
        SkipGram(folder, name)
