"""The "did you mean" of an unknown text."""

from functools import cached_property

import numpy as np

from relatedness.artefacts.files import Artefact, Stored
from relatedness.text.name_keys import name_key

_LONGEST = 80
_COMMON_WORDS = 8000


class Spellings(Artefact):
    """The best-known titles, then the commonest words."""

    text = Stored("spellings", np.uint8)  # UTF-8, one a line

    @cached_property
    def _by_length(self) -> dict[int, tuple[list[str], list[int]]]:
        """Folded spellings and their line numbers. Only those of a like length can be close."""
        groups: dict[int, tuple[list[str], list[int]]] = {}
        for line, folded in enumerate(str(self.text.data, "utf-8").casefold().split("\n")):
            spellings, lines = groups.setdefault(len(folded), ([], []))
            spellings.append(folded)
            lines.append(line)
        return groups

    @cached_property
    def _lines(self) -> list[str]:
        return str(self.text.data, "utf-8").split("\n")

    @cached_property
    def folded(self) -> frozenset[str]:
        return frozenset(map(str.casefold, self._lines))

    @cached_property
    def _by_start(self) -> dict[tuple[str, int], list[str]]:
        """Titles of one word and the commonest other words, folded, by their first letter and length."""
        words = [line for line in self._lines if line.isalpha()]
        titles = [word.casefold() for word in words if not word.islower()]
        groups: dict[tuple[str, int], list[str]] = {}
        for word in titles + [word for word in words if word.islower()][:_COMMON_WORDS]:
            groups.setdefault((word[0], len(word)), []).append(word)
        return groups

    def neighbours(self, word: str) -> list[str]:
        """The well-known words one edit from a folded word, with its first letter. Quicker than `suggest`."""
        from rapidfuzz import distance, process

        return [
            other
            for length in range(len(word) - 1, len(word) + 2)
            for other, edits, _ in process.extract(
                word,
                self._by_start.get((word[0], length), []),
                scorer=distance.OSA.distance,
                score_cutoff=1,
                limit=None,
            )
            if edits
        ]

    def suggest(self, text: str, limit: int = 5) -> list[str]:
        """The fewest edits away first, then the best known."""
        from rapidfuzz import distance, process  # Most commands never need it.

        key = name_key(text).casefold() if len(text) <= _LONGEST else ""
        edits = 0 if len(key) < 3 else 1 if len(key) < 6 else 2 if len(key) < 12 else 3
        close = []
        for length in range(max(1, len(key) - edits), len(key) + edits + 1):
            spellings, lines = self._by_length.get(length, ([], []))
            found = process.extract(
                key, spellings, scorer=distance.OSA.distance, score_cutoff=edits, limit=limit
            )
            close += [(apart, lines[place]) for _, apart, place in found]
        suggestions = [self._lines[line] for _, line in sorted(close)]
        return [suggestion for suggestion in suggestions if suggestion != text][:limit]
