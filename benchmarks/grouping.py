"""How many of `group`'s merges are right, on the Goodreads tags with simple-2007.

grouping.tsv holds model-labelled verdicts, by the ids of two tags. A merge that has none counts as wrong.
"""

import csv
from collections import Counter
from pathlib import Path
from typing import get_args

import relatedness
from benchmarks.corpora import SIMPLE, argument_parser, model_for
from benchmarks.report import Excerpt, Table, duration
from benchmarks.timing import timed
from relatedness.results import Grouped, Sameness
from relatedness.text.folding import digest

VERDICTS = Path(__file__).with_suffix(".tsv")
HEADINGS = ["Match", "Merges", "In the sample", "Right"]
SAMPLE, SEED = 300, "goodreads"


def read_tags(data: Path) -> dict[str, str]:
    """Each tag's id."""
    with (data / "tasks" / "goodreads-tags.csv").open(encoding="utf-8", newline="") as lines:
        return {row["tag_name"]: row["tag_id"] for row in csv.DictReader(lines)}


def read_verdicts() -> dict[frozenset[str], bool]:
    with VERDICTS.open(encoding="utf-8", newline="") as lines:
        rows = csv.DictReader(lines, delimiter="\t")
        return {frozenset((row["tag"], row["label"])): row["same"] == "yes" for row in rows}


def sample(merges: list[Grouped]) -> list[Grouped]:
    """By a seeded hash, so that a change to a few merges leaves the rest of the sample as it was."""
    return sorted(merges, key=lambda merge: digest(f"{SEED} {merge.name}"))[:SAMPLE]


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--model", type=Path, metavar="FOLDER", help=f"a ready model of {SIMPLE}")
    parser.add_argument("--print", dest="publish", action="store_false", help="leave the docs as they are")
    options = parser.parse_args()
    table = Table("Merges", HEADINGS, Excerpt("grouping.md", "merges", HEADINGS, options.publish))
    model = relatedness.load(options.model) if options.model else model_for(options.data, SIMPLE)
    ids, verdicts = read_tags(options.data), read_verdicts()
    merges: list[Grouped] = []
    took = timed(lambda: merges.extend(one for one in model.group(ids) if one.match != "self"))
    judged = [(one, verdicts.get(frozenset((ids[one.name], ids[one.label])))) for one in sample(merges)]
    total, drawn = Counter(one.match for one in merges), Counter(one.match for one, _ in judged)
    right = Counter(one.match for one, same in judged if same)
    for match in get_args(Sameness)[1:]:
        table.put(f"`{match}`", f"{total[match]:,}", str(drawn[match]), str(right[match]))
    share = right.total() / len(judged)
    table.put("All", f"{len(merges):,}", str(len(judged)), f"{right.total()} ({share:.1%})")
    print(f"\n{len(ids):,} tags in {duration(took.wall)}.")
    for one, same in judged:
        if not same:
            verdict = "unlabelled" if same is None else "wrong"
            print(verdict, ids[one.name], ids[one.label], one.name, one.label, sep="\t")


if __name__ == "__main__":
    main()
