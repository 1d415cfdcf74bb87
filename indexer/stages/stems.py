"""Splits a stem's class where the wiki uses its words differently (Xu and Croft, 1998).

A stemmer joins "severe" with "several" as readily as "elect" with "election". Rough vectors of the unstemmed
words tell the two cases apart.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from indexer.pipeline.chunks import Chunk
from indexer.pipeline.workspace import STEPS, Job, Workspace
from indexer.stages.tokens import in_lower_case, written_words
from indexer.stages.vectors.cooccurrence import padded_stream, word_vectors
from indexer.stages.vectors.svd import Threads
from relatedness.artefacts.titles import TitleTable
from relatedness.artefacts.vocabulary import Splits
from relatedness.numeric.arrays import positions
from relatedness.numeric.rows import Array
from relatedness.text.folding import digest
from relatedness.text.language import Words
from relatedness.text.name_keys import plurals, singulars
from relatedness.text.terms import Analyser, Word

_SAMPLED_CHUNKS = 24
_FEWEST_TOKENS = 200_000  # Below this, a word's contexts say too little to overrule the stemmer.
_FEWEST_USES = 10
_CONTEXTS = 4000
_RANK = 128
_APART = 0.25


def build_splits(job: Job, words: Words) -> None:
    splits = _find_splits(job.sample(_SAMPLED_CHUNKS), words) if words.stemmer else {}
    forms = sorted(splits)
    Splits.forms.save(job.workspace.model, np.array(forms, np.uint64))
    Splits.terms.save(job.workspace.model, np.array([splits[form] for form in forms], np.uint64))


def _find_splits(sample: Job, words: Words) -> dict[int, int]:
    written = written_words(sample, STEPS // 4)
    counts = in_lower_case(written, words)
    if counts.total() < _FEWEST_TOKENS:
        return {}
    analyser = Analyser(words)
    analysed = {text: analyser.piece_words(text.encode()) for text in sorted(counts) if counts[text] > 1}
    known = {text: found[0] for text, found in analysed.items() if len(found) == 1}
    families = _with_plurals(known, words)
    uses = {head: sum(counts[text] for text in members) for head, members in families.items()}
    heads = sorted((head for head in uses if uses[head] >= _FEWEST_USES), key=lambda head: -uses[head])
    classes = defaultdict(list)
    for row, head in enumerate(heads):
        classes[known[head].stem].append(row)
    vectors = _rough_vectors(sample, [[known[text].form for text in families[head]] for head in heads])
    # The commonest group keeps the stem, and the rare forms with it, unless they are names.
    apart = [
        [heads[row] for row in group] for rows in classes.values() for group in _groups(rows, vectors)[1:]
    ]
    ordinary = {stem for stem, rows in classes.items() if written[heads[rows[0]]] >= _FEWEST_USES}
    rare = (head for head in uses if uses[head] < _FEWEST_USES and known[head].stem in ordinary)
    apart += [[name] for name in _names_among(rare, written, TitleTable(sample.workspace.model))]
    splits: dict[int, int] = {}
    for group in apart:
        texts = [text for head in group for text in families[head]]
        unseen = [text for head in group for text in plurals(head, words) if text not in known]
        forms = (word for text in texts + unseen for word in analyser.piece_words(text.encode()))
        splits |= {word.form: digest(f"\0{texts[0]}") for word in forms if word.stem == known[group[0]].stem}
    return splits


def _names_among(texts: Iterable[str], written: Counter[str], titles: TitleTable) -> Iterator[str]:
    """Those that always have a capital, and an article of their own."""
    for text in texts:
        if not written[text] and list(map(titles.bare, titles.linked([text.title()]))) == [text.title()]:
            yield text


def _with_plurals(known: dict[str, Word], words: Words) -> dict[str, list[str]]:
    """Each word that is no plural, with itself and its plurals."""
    families = defaultdict(list)
    for text, word in known.items():
        same_stem = (
            form for form in singulars(text, words) if form in known and known[form].stem == word.stem
        )
        families[next(same_stem, text)].append(text)
    return families


def _rough_vectors(sample: Job, families: list[list[int]]) -> Array:
    """One for each list of forms."""
    rows = {form: row for row, forms in enumerate(families) for form in forms}
    forms = np.array(sorted(rows), np.uint64)
    numbered = partial(_stream, forms, np.array([rows[form] for form in forms.tolist()]), len(families))
    stream = np.concatenate(list(sample.map_groups(numbered, STEPS // 4)))
    with threadpool_limits(1):
        return word_vectors(stream, len(families), _CONTEXTS, _RANK, Threads(sample.workers.jobs))


def _stream(forms: Array, rows: Array, other: int, _: Workspace, chunks: Iterator[Chunk]) -> Array:
    parts = []
    for chunk in chunks:
        found, places = positions(forms, chunk.forms)
        numbers = np.full(len(found), other, np.min_scalar_type(other))
        numbers[found] = rows[places]
        tokens, counts = chunk.live_tokens()
        parts.append(padded_stream(numbers[tokens], counts, other))
    return np.concatenate(parts)


def _groups(rows: list[int], vectors: Array) -> list[list[int]]:
    """From the commonest down, each word joins the group that it is most like, or else begins one."""
    groups = [rows[:1]]
    for row in rows[1:]:
        likeness = [float((vectors[group] @ vectors[row]).max()) for group in groups]
        if max(likeness) < _APART:
            groups.append([row])
        else:
            groups[int(np.argmax(likeness))].append(row)
    return groups
