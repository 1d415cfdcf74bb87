"""What every method does: profile texts once, then score any pairing of profiles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from relatedness.lookup.queries import Meanings, Query
from relatedness.lookup.wiki import Wiki
from relatedness.numeric.pairing import Pairing, unit
from relatedness.numeric.rows import Array, Rows
from relatedness.results import MatchedConcepts, Signal


class Profiles(Protocol):
    """What a method knows of a batch of texts."""

    @property
    def known(self) -> Array: ...

    @property
    def meant(self) -> Meanings | None:
        """Absent if the method does not use senses."""


class Scored(NamedTuple):
    values: Array
    tiers: Array | None = None  # places in `relatedness.measures.rules.RULES`


class Measure[Profiled: Profiles](ABC):
    batch = 2048  # how many texts to profile at once
    entries = 2000  # about how many numbers a text's profile may hold
    best_senses = False  # whether to try every pair of senses

    def __init__(self, wiki: Wiki) -> None:
        self.wiki = wiki

    @abstractmethod
    def profile(self, queries: Sequence[Query]) -> Profiled: ...

    @abstractmethod
    def score(self, a: Profiled, b: Profiled, pairing: Pairing) -> Scored:
        """Values in 0..1. They are ignored where a side is unknown."""

    def sizes(self, profiles: Profiled) -> Array:
        """About how many numbers each text brings to a pair."""
        return np.full(len(profiles.known), self.entries)

    def signals(self, a: Profiled, b: Profiled, pairing: Pairing) -> list[Signal]:
        """The parts of one pair's score, if it has parts."""
        return []

    def matched(self, profiles: Profiled, a: int, b: int) -> list[MatchedConcepts]:
        """The concepts in two of the texts that correspond, if the method reads any."""
        return []

    def evoked(self, profiles: Profiled) -> Rows | None:
        """Unit vectors over concepts, if the method has them."""
        return None


class Sparse(NamedTuple):
    vectors: Rows
    known: Array
    meant: Meanings | None = None


class Cosine(Measure[Sparse]):
    """The cosine of one sparse vector a text."""

    @abstractmethod
    def vectors(self, queries: Sequence[Query]) -> Rows: ...

    @property
    def width(self) -> int:
        return len(self.wiki.titles)

    def profile(self, queries: Sequence[Query]) -> Sparse:
        vectors = unit(self.vectors(queries))
        return Sparse(vectors, vectors.offsets[1:] > vectors.offsets[:-1])

    def score(self, a: Sparse, b: Sparse, pairing: Pairing) -> Scored:
        return Scored(pairing.sparse(a.vectors, b.vectors, self.width))

    def evoked(self, profiles: Sparse) -> Rows | None:
        return profiles.vectors
