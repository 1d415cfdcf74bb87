"""One of `blend`'s signals as a method, to see what it does alone."""

from collections.abc import Sequence

import numpy as np

from relatedness.errors import InputError
from relatedness.lookup.queries import Query
from relatedness.lookup.wiki import Wiki
from relatedness.measures.base import Measure, Scored
from relatedness.measures.blend.measure import Blend
from relatedness.measures.blend.profile import Profile
from relatedness.measures.blend.signals import Pairs
from relatedness.numeric.pairing import Pairing

# These are cosines from -1 to 1. Cutting them off at 0 would make ties of pairs that they tell apart.
_SIGNED = {"vectors", "encoder"}


class OneSignal(Measure[Profile]):
    entries = Blend.entries

    def __init__(self, wiki: Wiki, name: str) -> None:
        if name == "encoder" and not wiki.encoder:
            raise InputError("This model has no encoder; build it with --encoder, or choose another method.")
        super().__init__(wiki)
        self._name = name

    def profile(self, queries: Sequence[Query]) -> Profile:
        profile = Profile(self.wiki, queries)
        if self._name == "encoder":  # Alone, it reads every text as typed, and owes nothing to the wiki.
            profile.texts = [query.text for query in queries]
            profile.known = np.array([bool(text.strip()) for text in profile.texts], bool)
        return profile

    def score(self, a: Profile, b: Profile, pairing: Pairing) -> Scored:
        pairs = Pairs(self.wiki, a, b, pairing)
        values = (1 + pairs[self._name]) / 2 if self._name in _SIGNED else pairs[self._name]
        if self._name == "encoder":
            return Scored(values)
        return Scored(np.where(pairs.is_same, 1, values), pairs.tiers if self._name == "rule" else None)
