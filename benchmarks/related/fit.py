"""The weights of `pages`, from what editors list under See also, and its scale, from people's ratings."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.fit import examples
from benchmarks.fit.curves import fit_scale
from benchmarks.related.see_also import Listed
from relatedness.lookup.queries import Query
from relatedness.lookup.wiki import Wiki
from relatedness.measures.blend.mixture import Mixture, Scale
from relatedness.measures.pages.measure import Fitted, PagePairs, Pages
from relatedness.measures.pages.profile import profile_pages
from relatedness.measures.pages.shortlist import guesses
from relatedness.numeric import pairing
from relatedness.numeric.rows import Array, offsets_of

NAMES = ["vectors", "walk", "words", "spelling", "categories", "overview", "lists", "obscurity"]
_RIDGE = 0.1
_HIGHEST, _BEND = 0.98, 0.1
_DIGITS = 4


def fit(data: Path, wiki: Wiki, listed: Listed) -> Fitted:
    pages = profile_pages(wiki, np.array(list(listed), np.int32))
    offered, rough = zip(*(guesses(wiki, pages, row, 0, False) for row in range(len(listed))), strict=True)
    wanted = [
        np.isin(found, list(own)) / len(own) for found, own in zip(offered, listed.values(), strict=True)
    ]
    owners = np.repeat(np.arange(len(listed)), list(map(len, offered)))
    distinct, rows = np.unique(np.concatenate(offered), return_inverse=True)
    pairs = PagePairs(wiki, pages, profile_pages(wiki, distinct), pairing.Listed(owners, rows))
    mixture = Mixture(ranking_weights({name: pairs[name] for name in NAMES}, wanted), Scale([], []))
    mixture.scale = _scale(data, wiki, mixture)
    guessed = {name: np.concatenate([values[name] for values in rough]) for name in rough[0]}
    return Fitted(mixture, ranking_weights(guessed, wanted))


def ranking_weights(values: Mapping[str, Array], wanted: Sequence[Array]) -> dict[str, float]:
    """Those under which a softmax over each page's candidates gives most to the wanted ones."""
    table, lengths = np.column_stack(list(values.values())), list(map(len, wanted))
    starts, shares, totals = (
        offsets_of(lengths)[:-1],
        np.concatenate(wanted),
        np.array(list(map(sum, wanted))),
    )

    def loss(weights: Array) -> tuple[float, Array]:
        readings = table @ weights
        odds = np.exp(readings - readings.max())
        sums = np.add.reduceat(odds, starts)
        value = totals @ (np.log(sums) + readings.max()) - shares @ readings + _RIDGE * weights @ weights / 2
        return value, (odds * np.repeat(totals / sums, lengths) - shares) @ table + _RIDGE * weights

    found = minimize(loss, np.zeros(len(values)), jac=True, method="L-BFGS-B").x
    return dict(zip(values, found.round(_DIGITS).tolist(), strict=True))


def _scale(data: Path, wiki: Wiki, mixture: Mixture) -> Scale:
    """From the pairs of word-dev that name two articles. It rises as far as any reading can."""
    rated = examples.rated(data, "word-dev")
    texts, places = np.unique(rated.pairs, return_inverse=True)
    named, (left, right) = (
        Pages(wiki).profile(list(map(Query, texts.tolist()))),
        places.reshape(-1, 2).T.copy(),
    )
    pairs = PagePairs(wiki, named.pages, named.pages, pairing.Listed(left, right))
    kept = named.known[left] & named.known[right] & ~pairs.is_same
    readings = mixture.reading(pairs)[kept]
    ends = readings.min() - 0.5, sum(weight for weight in mixture.weights.values() if weight > 0)
    return fit_scale(readings, rated.ratings[kept], np.ones(len(readings)), ends, _HIGHEST, _BEND)
