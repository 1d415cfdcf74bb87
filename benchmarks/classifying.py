"""Classes news items with no examples, by `matrix` against a description of each class."""

from collections.abc import Callable, Sequence

import numpy as np

from benchmarks.corpora import ENGLISH, SIMPLE, argument_parser, model_for
from benchmarks.peers.minilm import MiniLM
from benchmarks.report import Excerpt, Table
from benchmarks.vectors import TUNING, news_items
from relatedness.numeric.rows import Array

CLASSES = {
    "World": "world news, politics, government, war, elections",
    "Sports": "sports, games, teams, players, championships",
    "Business": "business, companies, markets, economy, profits",
    "Science and technology": "science, technology, computers, software, internet",
}
HEADINGS = ["Scores", "With descriptions", "With the classes' names alone"]


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--print", dest="publish", action="store_false", help="leave the docs as they are")
    options = parser.parse_args()
    texts, labels = (column[TUNING:] for column in news_items(options.data))
    encode = MiniLM().encode
    systems: dict[str, Callable[[Sequence[str], Sequence[str]], Array]] = {
        **{f"`matrix` on {corpus}": model_for(options.data, corpus).matrix for corpus in (ENGLISH, SIMPLE)},
        "MiniLM": lambda rows, columns: encode(rows) @ encode(columns).T,
    }
    table = Table("ag-news", HEADINGS, Excerpt("recipes.md", "classes", HEADINGS, options.publish))
    names = np.array(list(CLASSES))
    for system, matrix in systems.items():
        scores = np.nan_to_num(matrix(texts, [*CLASSES.values(), *CLASSES]))
        shares = (np.mean(names[half.argmax(axis=1)] == labels) for half in np.hsplit(scores, 2))
        table.put(system, *(f"{share:.1%}" for share in shares))


if __name__ == "__main__":
    main()
