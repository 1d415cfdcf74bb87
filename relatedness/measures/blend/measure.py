"""`blend` as a measure."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from relatedness.lookup.queries import Query
from relatedness.lookup.wiki import Wiki
from relatedness.measures.base import Measure, Scored
from relatedness.measures.blend.fitted import fitted
from relatedness.measures.blend.mixture import PairKind, kind_shares, rate
from relatedness.measures.blend.profile import Profile
from relatedness.measures.blend.signals import SIGNALS, Pairs
from relatedness.numeric.pairing import Pairing
from relatedness.numeric.rows import Array, Rows
from relatedness.results import MatchedConcepts, Signal
from relatedness.settings import SenseSettings

_MATCHED, _LEAST_LIKENESS = 8, 0.25


class Blend(Measure[Profile]):
    entries = 4000

    def __init__(self, wiki: Wiki, settings: SenseSettings) -> None:
        super().__init__(wiki)
        self.best_senses = settings.senses == "best"
        self._mixtures = fitted().blend_with_encoder if wiki.encoder else fitted().blend

    def profile(self, queries: Sequence[Query]) -> Profile:
        return Profile(self.wiki, queries)

    def score(self, a: Profile, b: Profile, pairing: Pairing) -> Scored:
        pairs = Pairs(self.wiki, a, b, pairing)
        return Scored(rate(pairs, self._mixtures), pairs.tiers)

    def signals(self, a: Profile, b: Profile, pairing: Pairing) -> list[Signal]:
        pairs, mixtures = Pairs(self.wiki, a, b, pairing), self._mixtures
        kinds = [kind for kind, share in kind_shares(pairs, PairKind.UNKNOWN in mixtures) if np.any(share)]
        used = [name for name in SIGNALS if any(name in mixtures[kind].weights for kind in kinds)]
        return signal_shares(pairs, used, partial(rate, pairs, mixtures))

    def matched(self, profiles: Profile, a: int, b: int) -> list[MatchedConcepts]:
        """The likest first, and each concept once."""
        if profiles.meant.named[[a, b]].all():
            return []
        ours, theirs = (profiles.naming.concepts.row(row)[0] for row in (a, b))
        articles, titles = self.wiki.vectors.articles, self.wiki.titles
        likeness = np.where(ours[:, None] == theirs, 1, articles.of(ours) @ articles.of(theirs).T)
        found: list[MatchedConcepts] = []
        while len(found) < _MATCHED and likeness.max(initial=0) >= _LEAST_LIKENESS:
            row, column = np.unravel_index(likeness.argmax(), likeness.shape)
            cosine = round(min(likeness[row, column].item(), 1), 6)
            found.append(MatchedConcepts(titles[ours[row]], titles[theirs[column]], cosine))
            likeness[row] = likeness[:, column] = 0
        return found

    def evoked(self, profiles: Profile) -> Rows:
        return profiles.walk


def signal_shares(pair: Pairs, used: list[str], rate_without: Callable[[str], Array]) -> list[Signal]:
    """A signal's share is what the score would lose without it, over all such losses."""
    if pair.is_same.item():
        return [Signal("identity", 1.0, 1.0)]
    score = rate_without("").item()
    losses = {name: max(score - rate_without(name).item(), 0) for name in used}
    total = sum(losses.values())
    signals = [
        Signal(name, round(max(pair[name].item(), 0), 6), loss / total if loss else 0.0)
        for name, loss in losses.items()
    ]
    return sorted(signals, key=lambda signal: -signal.share)
