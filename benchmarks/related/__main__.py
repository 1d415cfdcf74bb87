"""Measures related pages and duplicates on simple-2007, and writes the tables in docs/related-pages.md."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from functools import partial

import msgspec
import numpy as np
from scipy.sparse import csr_array

from benchmarks.corpora import argument_parser, making, work_folder
from benchmarks.related.copies import copied_model
from benchmarks.related.fit import fit
from benchmarks.related.see_also import cut_model, halves, openings, recalls
from benchmarks.report import Excerpt, Table
from relatedness.measures.pages.measure import FITTED
from relatedness.model import Model
from relatedness.numeric.pairing import unit
from relatedness.numeric.rows import Array
from relatedness.results import Neighbour, RelatedPage
from relatedness.text.folding import digest

PAGE = "related-pages.md"
K = 10

Nearest = Callable[[int], Iterable[int]]


def _by_call(model: Model, call: Callable[[str, int], Sequence[Neighbour | RelatedPage]]) -> Nearest:
    titles = model.wiki.titles
    return lambda page: titles.linked([found.title for found in call(titles[page], K)])


def _by_cosine(model: Model, vectors: Array | csr_array, page: int) -> Array:
    own = vectors[[page]]
    cosines = vectors @ (own.toarray() if isinstance(own, csr_array) else own)[0]
    cosines[model.wiki.titles.is_disambiguation[: len(cosines)]] = cosines[page] = -1
    return np.argpartition(-cosines, K)[:K]


def _tf_idf(model: Model) -> Nearest:
    wiki = model.wiki
    words = unit(wiki.vocabulary.weigh([page.text for page in wiki.store.pages(range(wiki.articles))]))
    return partial(_by_cosine, model, csr_array((words.values, words.ids, words.offsets)))


def _minilm(model: Model) -> Nearest:
    from benchmarks.peers.minilm import MiniLM

    texts = openings(model)
    kept = work_folder("related") / f"minilm-{digest(''.join(texts)):x}.npy"
    with making(kept) as draft:
        if draft:
            np.save(draft, MiniLM().encode(texts))
    return partial(_by_cosine, model, np.load(kept))


SYSTEMS: dict[str, Callable[[Model], Nearest]] = {
    "`related_pages`": lambda model: _by_call(model, model.related_pages),
    "`related`, given the title": lambda model: _by_call(model, model.related),
    "TF-IDF of the text": _tf_idf,
    "MiniLM, on the title and the first 90 words": _minilm,
}


def refit(options: Namespace) -> None:
    model = cut_model(options.data)
    tuning, _ = halves(options.data, model)
    FITTED.write_bytes(
        msgspec.json.format(msgspec.json.encode(fit(options.data, model.wiki, tuning))) + b"\n"
    )


def report_recall(options: Namespace) -> None:
    model = cut_model(options.data)
    tuning, held_out = halves(options.data, model)
    print(f"{len(tuning)} articles to tune on, and {len(held_out)} held out")
    headings = ["System", "Tuning half", "Held-out half", "All"]
    table = Table(f"Recall at {K}", headings, Excerpt(PAGE, "see-also", headings, options.publish))
    for name, system in SYSTEMS.items():
        if options.minilm or system is not _minilm:
            nearest = system(model)
            first, second = recalls(tuning, nearest), recalls(held_out, nearest)
            table.put(name, *(f"{np.mean(shares):.3f}" for shares in (first, second, first + second)))


def report_copies(options: Namespace) -> None:
    model, copies = copied_model(options.data)
    likeness = {frozenset((pair.a, pair.b)): pair.likeness for pair in model.duplicates()}
    headings = [
        "Copy",
        "First related page",
        f"Among the first {K}",
        "Listed as a duplicate",
        "With likeness 1",
    ]
    table = Table("Copies", headings, Excerpt(PAGE, "copies", headings, options.publish))
    for kind, titles in copies.items():
        tops = {
            copy: [found.title for found in model.related_pages(title, K)] for title, copy in titles.items()
        }
        listed = np.array([likeness.pop(frozenset(pair), 0) for pair in titles.items()])
        ranked = [top[0] == copy for copy, top in tops.items()], [copy in top for copy, top in tops.items()]
        table.put(kind, *(f"{np.mean(hits):.0%}" for hits in (*ranked, listed > 0, listed == 1)))
    print(f"{len(likeness)} other pairs are listed, {sum(value == 1 for value in likeness.values())} at 1")


PARTS = {"recall": report_recall, "copies": report_copies}


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--fit", action="store_true", help="first fit the weights of `pages` again")
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=list(PARTS))
    parser.add_argument("--without-minilm", dest="minilm", action="store_false", help="it takes minutes")
    parser.add_argument("--print", dest="publish", action="store_false", help="leave the docs as they are")
    options = parser.parse_args()
    if options.fit:
        refit(options)
    for part in options.parts:
        PARTS[part](options)


if __name__ == "__main__":
    main()
