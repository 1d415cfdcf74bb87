"""The method `pages`: `blend`'s formula and signals, with each side read as its whole article."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

import msgspec
import numpy as np

from relatedness.artefacts.titles import PageKind
from relatedness.lookup.queries import Meanings, Query
from relatedness.lookup.wiki import Wiki
from relatedness.measures.base import Measure, Scored
from relatedness.measures.blend.measure import signal_shares
from relatedness.measures.blend.mixture import Mixture
from relatedness.measures.blend.profile import Profile
from relatedness.measures.blend.signals import SIGNALS, Pairs
from relatedness.measures.pages.profile import PageProfile, obscurity, profile_pages
from relatedness.numeric.pairing import Pairing
from relatedness.numeric.rows import Array, Rows
from relatedness.results import Signal
from relatedness.stores import Entry, Source

FITTED = Path(__file__).with_name("fitted.json")


class Fitted(msgspec.Struct):
    """`benchmarks.related` regenerates these."""

    mixture: Mixture
    guess: dict[str, float]  # the weights of `shortlist`


@cache
def fitted() -> Fitted:
    return msgspec.json.decode(FITTED.read_bytes(), type=Fitted)


class PagePairs(Pairs):
    """Some pairs of articles. Their profiles have the parts that the fitted signals of `blend` ask for."""

    def __init__(self, wiki: Wiki, a: PageProfile, b: PageProfile, pairing: Pairing) -> None:
        super().__init__(wiki, cast(Profile, a), cast(Profile, b), pairing)
        self.pages = a, b
        self.concepts = pairing.sides(a.concepts, b.concepts)
        self.are_lists = [wiki.titles.kinds[side] == PageKind.LIST for side in self.concepts]
        self.is_same = np.equal(*pairing.sides(a.identities, b.identities))
        self._values.update({name: own(self) for name, own in (_OWN_SIGNALS | _OWN_ADJUSTMENTS).items()})

    def rate(self, without: str = "") -> Array:
        mixture = fitted().mixture
        return np.where(self.is_same, 1, mixture.scale(mixture.reading(self, without)))


def _categories(pairs: PagePairs) -> Array:
    """They are in the same small categories."""
    a, b = pairs.pages
    return np.asarray(np.sqrt(pairs.pairing.sparse(a.categories, b.categories, len(pairs.wiki.graph))))


def _spelling(pairs: PagePairs) -> Array:
    """Their titles share runs of letters. Between two senses of one name, that says nothing."""
    a, b = pairs.pages
    return np.asarray(SIGNALS["spelling"](pairs) * np.not_equal(*pairs.pairing.sides(a.names, b.names)))


def _overview(pairs: PagePairs) -> Array:
    """One is a list, and leads to the same pages as the other."""
    return np.asarray(np.logical_xor(*pairs.are_lists) * pairs["walk"])


def _lists(pairs: PagePairs) -> Array:
    """Both are lists."""
    return np.asarray(np.logical_and(*pairs.are_lists), np.float64)


def _obscurity(pairs: PagePairs) -> Array:
    """A page with few links has a narrow profile, which looks too much like any that it touches."""
    return np.asarray(np.add(*(obscurity(pairs.wiki, side) for side in pairs.concepts)))


_OWN_SIGNALS = {"spelling": _spelling, "categories": _categories, "overview": _overview, "lists": _lists}
_OWN_ADJUSTMENTS = {"obscurity": _obscurity}


class Named(NamedTuple):
    pages: PageProfile  # A text that names no article has the first one's row, and is not known.
    known: Array
    meant: Meanings


class Pages(Measure[Named]):
    batch = 512

    def profile(self, queries: Sequence[Query]) -> Named:
        senses = self.wiki.names.senses([query.text for query in queries])
        entries = [self._article(query, own) for query, own in zip(queries, senses, strict=True)]
        concepts = np.array([entry.concept if entry else 0 for entry in entries], np.int32)
        distinct, rows = np.unique(concepts, return_inverse=True)
        known = np.array([entry is not None for entry in entries], bool)
        meant = Meanings(entries, known, concepts[known])
        return Named(profile_pages(self.wiki, distinct).take(rows), known, meant)

    def _article(self, query: Query, senses: list[Entry]) -> Entry | None:
        """A title means its own article, even where the name most often means another."""
        titles = self.wiki.titles
        if not query.sense and (titled := titles.find(query.text)) is not None:
            own = (entry for entry in senses if entry.concept == titled)
            senses = [next(own, Entry(titled, 0, Source.TITLE)), *senses]
        offered = [query.sense] if query.sense else senses
        return next((one for one in offered if titles.kinds[one.concept] < PageKind.DISAMBIGUATION), None)

    def score(self, a: Named, b: Named, pairing: Pairing) -> Scored:
        return score_pages(self.wiki, a.pages, b.pages, pairing)

    def signals(self, a: Named, b: Named, pairing: Pairing) -> list[Signal]:
        pairs = PagePairs(self.wiki, a.pages, b.pages, pairing)
        used = [name for name in fitted().mixture.weights if name not in _OWN_ADJUSTMENTS]
        return signal_shares(pairs, used, pairs.rate)

    def evoked(self, profiles: Named) -> Rows:
        return profiles.pages.walk


def score_pages(wiki: Wiki, a: PageProfile, b: PageProfile, pairing: Pairing) -> Scored:
    pairs = PagePairs(wiki, a, b, pairing)
    return Scored(pairs.rate(), pairs.tiers)
