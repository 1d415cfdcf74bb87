"""Vectors in the files that numpy, scipy and gensim read."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray


def save(path: Path, texts: Sequence[str], vectors: Any) -> str:
    """In the format that the suffix names. Returns a sentence on what was saved."""
    suffix = path.suffix.lower()
    with path.open("wb") as file:
        if suffix == ".npz":
            from scipy.sparse import save_npz

            save_npz(file, vectors)
            return _report(vectors.shape, np.sum(np.diff(vectors.indptr) == 0), "have an empty row")
        is_unknown = np.isnan(vectors[:, 0])
        if suffix == ".npy":
            np.save(file, vectors)
            return _report(vectors.shape, is_unknown.sum(), "have a row of NaN")
        rows: dict[str, int] = {}
        for row in np.flatnonzero(~is_unknown).tolist():
            rows.setdefault("_".join(texts[row].split()), row)  # A space would end the name.
        _write_word2vec(file, rows, vectors, binary=suffix == ".bin")
        return _report((len(rows), vectors.shape[1]), is_unknown.sum(), "are left out")


def _write_word2vec(file: BinaryIO, rows: dict[str, int], vectors: NDArray[np.float32], binary: bool) -> None:
    file.write(b"%d %d\n" % (len(rows), vectors.shape[1]))
    as_text = b" ".join([b"%.8f"] * vectors.shape[1])
    for name, row in rows.items():
        numbers = vectors[row].astype("<f4").tobytes() if binary else as_text % tuple(vectors[row].tolist())
        file.write(b"%b %b\n" % (name.encode(), numbers))


def _report(shape: tuple[int, int], unknown: int, fate: str) -> str:
    remark = f" Texts that are empty or unknown ({unknown:,}) {fate}." if unknown else ""
    return f"Saved vectors of shape ({shape[0]}, {shape[1]}).{remark}"
