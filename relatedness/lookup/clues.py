"""What is known of each candidate, as the numbers that the networks read.

They are shares and logarithms, and none depends on a language, so that one set of weights serves every wiki.
"""

from math import log, log1p, sqrt

import numpy as np

from relatedness.artefacts.phrases import Derived, Trait, Usage
from relatedness.lookup.candidates import Habit, Spotted, link_probability
from relatedness.lookup.coherence import Fit, coherence
from relatedness.lookup.wiki import Wiki
from relatedness.numeric.kernels import kernel
from relatedness.numeric.rows import Array
from relatedness.stores import Source

_HEADWORD = Source.SYNONYM & ~Source.BOLD  # a title or a redirect
_OF_PHRASE, _OF_CANDIDATE, _OF_FIT = 24, 18, 11
_RIVALLED = 5  # The first clues of fit are also given as the lead over the phrase's best other sense.
CLUES = _OF_PHRASE + _OF_CANDIDATE + _OF_FIT + _RIVALLED
PRIOR = _OF_PHRASE + 4  # the column of a candidate's prior

_Arrays = tuple[Array, ...]


def clues(wiki: Wiki, found: Spotted) -> Array:
    """A row for each candidate."""
    _, habits, usage, offsets, concepts, traits = found.choices
    priors, votes = _priors(habits, usage, offsets, traits)
    graph, counts = wiki.graph, wiki.manifest.counts
    return _clues(
        (habits, usage, offsets, concepts, traits, priors, coherence(wiki, found, votes)),
        (graph.in_links, graph.words, graph.categorical, wiki.phrases.surnamed),
        (float(counts.articles), counts.links / len(graph), wiki.phrases.link_rate.item()),
    )


@kernel
def _priors(habits: Array, usage: Array, offsets: Array, traits: Array) -> tuple[Array, Array]:
    """Of the articles that have a phrase, the share that concern each candidate; and its vote."""
    priors, votes = np.empty(len(traits), np.float32), np.empty(len(traits), np.float32)
    for choice in range(len(habits)):
        holders = max(usage[choice, Usage.LINKED], _links(traits, offsets[choice], offsets[choice + 1]))
        holders += usage[choice, Usage.ALONE]
        for entry in range(offsets[choice], offsets[choice + 1]):
            trait = traits[entry]
            benefit = 0.4 if trait[Trait.SOURCES] & _HEADWORD else 0.05
            priors[entry] = min(1, (trait[Trait.LINKS] + trait[Trait.SUPPORT] + benefit) / (holders + 1.5))
            votes[entry] = priors[entry] * (1 if habits[choice, Habit.ALONE] else 0.1)
    return priors, votes


@kernel
def _links(traits: Array, start: int, end: int) -> int:
    links = 0
    for entry in range(start, end):
        links += traits[entry, Trait.LINKS]
    return links


@kernel
def _case(habit: Array) -> float:
    """From -1, always with a small letter in this passage, to 1, always with a capital."""
    capitals, small = habit[Habit.CAPITALISED], habit[Habit.LOWER]
    return float(habit[Habit.CASED] * (capitals - small) / max(capitals + small, 1))


@kernel
def _phrase_clues(
    habit: Array, usage: Array, senses: int, articles: float, link_rate: float
) -> tuple[float, ...]:
    linked, count = usage[Usage.LINKED], habit[Habit.COUNT]
    holders, capitals, small = linked + usage[Usage.UNLINKED], usage[Usage.CAPITALISED], usage[Usage.LOWER]
    usual_case = habit[Habit.CASED] * (capitals - small) / (capitals + small + 1.0)
    return (
        log(link_rate + 0.002),
        log(articles),
        log(link_probability(usage)),
        (linked + 0.1) / (linked + usage[Usage.ALONE] + 1.0),
        log1p(float(holders)),
        log((holders + 1) / (articles + 1000)),
        log(float(senses)),
        float(habit[Habit.CASED]) * 1.0,
        _case(habit) * 1.0,
        usual_case,
        usual_case * _case(habit),
        1.0 * habit[Habit.CASED] * habit[Habit.BESIDE_CAPITAL] / count,
        1.0 * habit[Habit.NUMBER],
        log(1.0 * habit[Habit.WORDS]),
        log(1.0 * count),
        1.0 * habit[Habit.ALONE] / count,
        1.0 * min(habit[Habit.ALONE], 1),
        1.0 * habit[Habit.COVER] / count,
        log1p(1.0 * habit[Habit.PASSAGE]),
        1.0 * min(habit[Habit.LISTED], 1),
        log(1.0 * habit[Habit.LINE]),
        1.0 * habit[Habit.COMPANY],
        1.0 * habit[Habit.DENSITY],
        link_probability(usage),
    )


@kernel
def _candidate_clues(
    concept: int, trait: Array, prior: float, links: int, case: float, pages: _Arrays, mean_links: float
) -> tuple[float, ...]:
    in_links, words, categorical, surnamed = pages
    sources, own = trait[Trait.SOURCES], trait[Trait.LINKS]
    return (
        log((own + 0.2) / (links + 1)),
        own / (links + 0.5),
        log1p(1.0 * own),
        log(1.0 * prior),
        1.0 * prior,
        case * (2 * trait[Trait.CAPITALISED] - own) / (own + 1),
        1.0 * (sources & Source.TITLE != 0),
        1.0 * (sources & _HEADWORD != 0),
        1.0 * (sources & Source.BOLD != 0),
        1.0 * (sources & Source.LISTED != 0),
        1.0 * (sources & Source.QUALIFIED != 0),
        1.0 * (sources & Derived.PLURAL != 0),
        1.0 * (sources & Derived.LAST_WORD != 0),
        case * (sources & Derived.LAST_WORD != 0),
        1.0 * (sources & Derived.LAST_WORD != 0 and surnamed[concept]),
        log((in_links[concept] + 1) / (mean_links + 1)),
        log1p(1.0 * words[concept]),
        1.0 * categorical[concept],
    )


@kernel
def _fit_clues(fit: Array) -> tuple[float, ...]:
    return (
        1.0 * fit[Fit.WORDS],
        1.0 * fit[Fit.VOTERS],
        log1p(3.0 * fit[Fit.LINKS_OUT]),
        log1p(3.0 * fit[Fit.LINKS_IN]),
        sqrt(1.0 * fit[Fit.NEIGHBOURS]),
        1.0 * fit[Fit.ADDED],
        1.0 * fit[Fit.ADDED_SEEN],
        1.0 * fit[Fit.ADDED_FIT],
        (fit[Fit.LINKS_OUT] + fit[Fit.LINKS_IN]) / (fit[Fit.VOTES] + 0.5),
        1.0 * fit[Fit.ECHO],
        log1p(1.0 * fit[Fit.VOTES]),
    )


@kernel
def _clues(choices: _Arrays, pages: _Arrays, wiki: tuple[float, float, float]) -> Array:
    habits, usage, offsets, concepts, traits, priors, fits = choices
    articles, mean_links, link_rate = wiki
    rows, fit_start = np.zeros((len(concepts), CLUES), np.float32), _OF_PHRASE + _OF_CANDIDATE
    for choice in range(len(habits)):
        start, end = offsets[choice], offsets[choice + 1]
        shared = _phrase_clues(habits[choice], usage[choice], max(end - start, 1), articles, link_rate)
        links, case = _links(traits, start, end), _case(habits[choice])
        for entry in range(start, end):
            own = _candidate_clues(
                concepts[entry], traits[entry], priors[entry], links, case, pages, mean_links
            )
            for column, clue in enumerate(shared + own + _fit_clues(fits[entry])):
                rows[entry, column] = clue
        for entry in range(start, end if end - start > 1 else start):
            for column in range(fit_start, fit_start + _RIVALLED):
                best = -np.inf
                for rival in range(start, end):
                    if rival != entry:
                        best = max(best, rows[rival, column])
                rows[entry, column + _OF_FIT] = rows[entry, column] - best
    return rows
