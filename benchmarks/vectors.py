"""Classes news items by the nearest class centre, with `embed` and with each peer."""

import csv
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from benchmarks.corpora import ENGLISH, SIMPLE, argument_parser, model_for
from benchmarks.peers.minilm import MiniLM
from benchmarks.peers.wordllama import WordLlama
from benchmarks.report import Excerpt, Table
from relatedness.numeric.rows import Array

TUNING = 1000  # items, of the shuffled whole
EXAMPLES, DRAWS = 200, 50


def news_items(data: Path) -> tuple[list[str], Array]:
    """ag-news in a seeded order, with each item's class."""
    with (data / "tasks" / "ag-news.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    rows = [rows[place] for place in np.random.default_rng(0).permutation(len(rows))]
    return [row["text"] for row in rows], np.array([row["label"] for row in rows])


def accuracies(vectors: Array, labels: Array) -> Array:
    """For each draw of examples, the share of the other items that lie nearest to their class's centre."""
    chance, classes, vectors, shares = np.random.default_rng(0), np.unique(labels), np.nan_to_num(vectors), []
    for _ in range(DRAWS):
        examples, tested = np.split(chance.permutation(len(labels)), [EXAMPLES])
        centres = np.array([vectors[examples[labels[examples] == name]].mean(axis=0) for name in classes])
        cosines = vectors[tested] @ centres.T / np.linalg.norm(centres, axis=1)
        shares.append(np.mean(classes[cosines.argmax(axis=1)] == labels[tested]))
    return np.array(shares)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument(
        "--tuning", action="store_true", help="use the items that are for tuning, and only print"
    )
    parser.add_argument("--print", dest="publish", action="store_false", help="leave the docs as they are")
    options = parser.parse_args()
    part = slice(TUNING) if options.tuning else slice(TUNING, None)
    texts, labels = (column[part] for column in news_items(options.data))
    systems: dict[str, Callable[[Sequence[str]], Array]] = {
        **{f"`embed` on {corpus}": model_for(options.data, corpus).embed for corpus in (ENGLISH, SIMPLE)},
        "MiniLM": MiniLM().encode,
        "WordLlama": WordLlama().encode,
    }
    headings = ["Vectors", "Right", "Worst and best draw"]
    table = Table(
        "ag-news",
        headings,
        Excerpt("vectors.md", "classes", headings, options.publish and not options.tuning),
    )
    for name, encode in systems.items():
        shares = accuracies(encode(texts), labels)
        table.put(name, f"{shares.mean():.1%}", f"{shares.min():.1%} to {shares.max():.1%}")


if __name__ == "__main__":
    main()
