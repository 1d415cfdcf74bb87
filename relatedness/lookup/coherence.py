"""How well each candidate fits the rest of its passage: its words, and the candidates of its other phrases.

Every candidate votes for those of the other phrases with its prior, as in TagMe.
"""

from enum import IntEnum

import numpy as np

from relatedness.artefacts.graph import Link
from relatedness.artefacts.phrases import place_of
from relatedness.artefacts.vectors import add_scaled
from relatedness.lookup.candidates import Habit, Spotted
from relatedness.lookup.wiki import Wiki
from relatedness.numeric.arrays import scratch
from relatedness.numeric.kernels import kernel, trusting_kernel
from relatedness.numeric.rows import Array

_VOTERS = 24  # the strongest of a passage
_LEAST_VOTE = 0.03
_NEIGHBOURS = 200  # A hub's are sampled, so that the cost does not grow with the wiki.
_DOUBT = 3.0  # added to the length of a passage's vector, so that a few common words say little
_GRAIN = 256  # Votes are spread as whole numbers, which can be taken back exactly.


class Fit(IntEnum):
    """The columns that `coherence` returns."""

    WORDS = 0  # the cosine of the article with the passage's other words
    VOTERS = 1  # its mean cosine with the voters' articles
    LINKS_OUT = 2  # the votes of those that it links to
    LINKS_IN = 3
    NEIGHBOURS = 4  # the neighbours that it shares with the voters
    ECHO = 5  # the strongest vote for the very same article
    VOTES = 6  # all votes
    # Of the words that its title adds to some of the phrase, as "Computer virus" does to "virus":
    ADDED = 7  # 1 if there are any
    ADDED_SEEN = 8  # the share that the passage has
    ADDED_FIT = 9  # their mean cosine with the passage's other words


_FITS = len(Fit)
_Arrays = tuple[Array, ...]


def coherence(wiki: Wiki, found: Spotted, votes: Array) -> Array:
    """A row for each candidate."""
    choices, graph, learned = found.choices, wiki.graph, wiki.vectors
    terms = wiki.vocabulary.weigh([*found.passages, *found.names])
    return _coherence(
        (choices.passage_offsets, choices.habits, choices.offsets, choices.concepts, votes),
        (learned.words.embed(terms), terms.offsets, terms.ids),
        tuple(learned.articles),
        (learned.title_offsets, learned.title_terms, *learned.words),
        (graph.offsets, graph.neighbours, graph.types),
        scratch(max(len(graph), len(wiki.vocabulary))),
    )


@kernel
def _coherence(
    choices: _Arrays, texts: _Arrays, articles: _Arrays, titles: _Arrays, graph: _Arrays, space: Array
) -> Array:
    """`texts` has the vectors and terms of the passages, and then those of the choices' names."""
    passage_offsets, habits, offsets, concepts, votes = choices
    vectors, term_offsets, terms = texts
    spread, in_passage = space[0], space[1]
    rows, table, scales = articles
    fits, passages = np.zeros((len(concepts), _FITS), np.float32), len(passage_offsets) - 1
    others = np.empty(vectors.shape[1], np.float32)
    centre = np.empty(vectors.shape[1], np.float32)
    for passage in range(passages):
        first, end = passage_offsets[passage], passage_offsets[passage + 1]
        voters = _strongest(votes, offsets[first], offsets[end])
        centre[:] = 0
        _mark(terms[term_offsets[passage] : term_offsets[passage + 1]], in_passage, 1)
        for voter in voters:
            _vote(concepts[voter], votes[voter], articles, graph, centre, spread)
        for choice in range(first, end):
            low, high = offsets[choice], offsets[choice + 1]
            # A phrase is no evidence for its own senses.
            repeats = 1 + np.log(habits[choice, Habit.COUNT])
            length = _difference(vectors[passage], repeats, vectors[passages + choice], others) + _DOUBT
            name = terms[term_offsets[passages + choice] : term_offsets[passages + choice + 1]]
            total = 0.0
            for voter in voters:
                if low <= voter < high:
                    _vote(concepts[voter], -votes[voter], articles, graph, centre, spread)
                else:
                    total += votes[voter]
            for entry in range(low, high):
                concept, fit = concepts[entry], fits[entry]
                row = rows[concept]
                fit[Fit.WORDS] = _dot(others, table[row]) * scales[row] / length
                fit[Fit.VOTERS] = _dot(centre, table[row]) * scales[row] / (total + 0.5)
                fit[Fit.NEIGHBOURS] = _shared(concept, graph, spread) / (total + 0.5)
                fit[Fit.VOTES] = total
                _weigh_title(concept, name, titles, in_passage, others, length, fit)
                for voter in voters:
                    if not low <= voter < high:
                        _meet(concept, concepts[voter], votes[voter], graph, fit)
            for voter in voters:
                if low <= voter < high:
                    _vote(concepts[voter], votes[voter], articles, graph, centre, spread)
        for voter in voters:
            _vote(concepts[voter], -votes[voter], articles, graph, centre, spread)
        _mark(terms[term_offsets[passage] : term_offsets[passage + 1]], in_passage, 0)
    return fits


@kernel
def _mark(terms: Array, marks: Array, mark: int) -> None:
    for term in terms:
        marks[term] = mark


@kernel
def _weigh_title(
    concept: int, name: Array, titles: _Arrays, in_passage: Array, others: Array, length: float, fit: Array
) -> None:
    offsets, terms, rows, table, scales = titles
    if concept + 1 >= len(offsets):  # a category
        return
    added, seen, cosines = 0, 0.0, 0.0
    for term in terms[offsets[concept] : offsets[concept + 1]]:
        is_added = True
        for own in name:
            is_added &= own != term
        if is_added:
            added, seen = added + 1, seen + in_passage[term]
            cosines += _dot(others, table[rows[term]]) * scales[rows[term]] / length
    if 0 < added < offsets[concept + 1] - offsets[concept]:
        fit[Fit.ADDED], fit[Fit.ADDED_SEEN], fit[Fit.ADDED_FIT] = 1, seen / added, cosines / added


@kernel
def _strongest(votes: Array, start: int, end: int) -> Array:
    best, count = np.empty(_VOTERS + 1, np.int64), 0
    for entry in range(start, end):
        if votes[entry] >= _LEAST_VOTE:
            place = count
            while place and votes[best[place - 1]] < votes[entry]:
                best[place] = best[place - 1]
                place -= 1
            best[place], count = entry, min(count + 1, _VOTERS)
    return best[:count]


@kernel
def _vote(concept: int, vote: float, articles: _Arrays, graph: _Arrays, centre: Array, spread: Array) -> None:
    """Adds a voter's vector to `centre`, and its vote to each of its neighbours in `spread`."""
    rows, table, scales = articles
    offsets, neighbours, _ = graph
    add_scaled(centre, np.float32(vote * scales[rows[concept]]), table[rows[concept]])
    start, end = offsets[concept], offsets[concept + 1]
    stride = 1 + (end - start) // _NEIGHBOURS
    share = np.float32(np.rint(vote * _GRAIN * stride / np.sqrt(end - start + 1)))
    for edge in range(start, end, stride):
        spread[neighbours[edge]] += share


@kernel
def _shared(concept: int, graph: _Arrays, spread: Array) -> float:
    """The cosine of its set of neighbours with each voter's, times the vote."""
    offsets, neighbours, _ = graph
    start, end = offsets[concept], offsets[concept + 1]
    stride, total = 1 + (end - start) // _NEIGHBOURS, 0.0
    for edge in range(start, end, stride):
        total += spread[neighbours[edge]]
    return float(total * stride / _GRAIN / np.sqrt(end - start + 1))


@kernel
def _meet(concept: int, voter: int, vote: float, graph: _Arrays, fit: Array) -> None:
    offsets, neighbours, types = graph
    if concept == voter:
        fit[Fit.ECHO] = max(fit[Fit.ECHO], vote)
        return
    edge = offsets[concept] + place_of(neighbours[offsets[concept] : offsets[concept + 1]], voter)
    if edge >= offsets[concept]:
        fit[Fit.LINKS_OUT] += vote * (types[edge] & Link.OUT != 0)
        fit[Fit.LINKS_IN] += vote * (types[edge] & Link.IN != 0)


@trusting_kernel
def _dot(one: Array, other: Array) -> float:
    total = np.float32(0)
    for dimension in range(min(len(one), len(other))):
        total += one[dimension] * np.float32(other[dimension])
    return float(total)


@trusting_kernel
def _difference(whole: Array, times: float, part: Array, rest: Array) -> float:
    """Sets `rest`, and returns its length."""
    for dimension in range(len(rest)):
        rest[dimension] = whole[dimension] - np.float32(times) * part[dimension]
    return float(np.sqrt(_dot(rest, rest)))
