"""Refits relatedness/lookup/networks.json on articles of simple-2007 that the benchmark does not test."""

import re
from collections.abc import Iterator

import msgspec
import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.corpora import SIMPLE, argument_parser, corpus_files
from benchmarks.linking.held_out import (
    TESTED,
    WHOLE,
    Anchor,
    Labelled,
    Thinning,
    labelled,
    model_without,
    shuffled_articles,
)
from benchmarks.linking.training import Examples, averaged, trained
from relatedness.lookup.candidates import spotted, spotted_with
from relatedness.lookup.clues import clues
from relatedness.lookup.mentions import best_senses
from relatedness.lookup.networks import NETWORKS, Network, Networks
from relatedness.lookup.wiki import Wiki
from relatedness.numeric.rows import spans
from relatedness.operations.annotate import asked_passages
from relatedness.text.name_keys import unqualified

TRAINING = 2000  # articles
# How many of them are annotated against each wiki. The poorer ones stand for small wikis with few links.
WIKIS = {
    WHOLE: TRAINING,
    Thinning(links=0.1): 400,
    Thinning(links=0): 400,
    Thinning(pages=2500): 500,
}
_ASIDE = 300  # characters
# People who type a sentence mean a name's rarer senses more often than a wiki's editors do.
_SHORT, _RARER_WEIGHT = 300, 3  # characters; times
_SENTENCE = re.compile(r"[^\n]{20,}?[.!?](?=\s|$)")


def variants(articles: list[Labelled]) -> Iterator[Labelled]:
    """Each article, and some of its sentences alone. A fifth come again without case, like many scripts."""
    for number, article in enumerate(articles):
        parts = [article]
        for sentence in list(_SENTENCE.finditer(article.text))[number % 3 :: 3]:
            start, end = sentence.span()
            inside = (anchor for anchor in article.anchors if start <= anchor.start and anchor.end <= end)
            anchors = [Anchor(first - start, last - start, concept) for first, last, concept in inside]
            parts.append(article._replace(text=sentence[0], anchors=anchors))
        if number % 2 and len(parts) > 1:  # A text may change its subject.
            other = articles[number - 1]
            text = f"{parts[-1].text} {other.text[:_ASIDE].rpartition(' ')[0]}"
            parts.append(parts[-1]._replace(text=text, targets=article.targets | other.targets))
        yield from parts
        if number % 5 == 0 and len(article.text.lower()) == len(article.text):
            yield from (part._replace(text=part.text.lower()) for part in parts)


def sense_examples(wiki: Wiki, texts: list[Labelled]) -> Examples:
    """The candidates of each anchor. Most of those that have only one are left out, as they teach little."""
    parts = []
    for number, (_, text, anchors, _, _) in enumerate(texts):
        meant = {(start, end): concept for start, end, concept in anchors}
        for origin, passage, asked in asked_passages(wiki, text, sorted(meant)):
            found, own = spotted_with(wiki.phrases, passage, asked)
            own, first = np.unique(own, return_index=True)
            right = np.array([meant[origin + name.start, origin + name.end] for name in asked])[first]
            lengths = np.diff(found.choices.offsets)[own]
            kept = np.flatnonzero(lengths > (number % 4 > 0))
            if len(text) <= _SHORT:
                usual = found.choices.concepts[found.choices.offsets[own[kept]]]
                is_rarer = (usual != right[kept]) & (lengths[kept] > 1)
                kept = np.repeat(kept, np.where(is_rarer, _RARER_WEIGHT, 1))
            _, rows = spans(found.choices.offsets, own[kept])
            is_right = found.choices.concepts[rows] == np.repeat(right[kept], lengths[kept])
            parts.append(Examples(clues(wiki, found)[rows], is_right, lengths[kept]))
    return Examples.joined(parts)


def link_examples(wiki: Wiki, texts: list[Labelled], sense: Network) -> Examples:
    """The best sense of each phrase, and whether the article links to it."""
    found = spotted(wiki.phrases, [text.text for text in texts])
    best, rows = best_senses(wiki, found, sense)
    owners = np.repeat(np.arange(len(texts)), np.diff(found.choices.passage_offsets)).tolist()
    concepts = found.choices.concepts[best].tolist()
    right = np.array(
        [concept in texts[owner].targets for owner, concept in zip(owners, concepts, strict=True)]
    )
    # An article's own subject was cut with it. It would teach that a text's subject is never a mention.
    subjects = [unqualified(texts[owner].title).casefold() for owner in owners]
    kept = np.array([name.casefold() != subject for name, subject in zip(found.names, subjects, strict=True)])
    return Examples(rows[kept], right[kept], np.ones(kept.sum(), np.int64))


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    [dump] = corpus_files(arguments.data, SIMPLE)
    articles, lessons = shuffled_articles(dump)[TESTED : TESTED + TRAINING], []
    for thinning, count in WIKIS.items():
        model = model_without(dump, TESTED + TRAINING, thinning, arguments.jobs)
        texts = [labelled(model, dump, one) for one in (articles if thinning.pages else articles[:count])]
        if thinning.pages:  # A small wiki is asked about its own subjects.
            texts.sort(key=lambda text: -len(text.targets) / len(text.text))
        lessons.append((model.wiki, list(variants(texts[:count]))))
    with threadpool_limits(1):
        anchors = Examples.joined([sense_examples(*lesson) for lesson in lessons])
        sense = averaged([trained(anchors, 12, 2e-3, 2500, seed) for seed in range(4)])
        links = [
            link_examples(wiki, texts[start : start + 500], sense)
            for wiki, texts in lessons
            for start in range(0, len(texts), 500)
        ]
        phrases = Examples.joined(links)
        link = averaged([trained(phrases, 16, 5e-4, 6000, seed) for seed in range(4)])
    NETWORKS.write_bytes(msgspec.json.encode(Networks(sense, link)).replace(b"],", b"],\n") + b"\n")
    print(f"Wrote {NETWORKS}")


if __name__ == "__main__":
    main()
