"""What the wiki and the list itself show of each word and term."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from relatedness.cost import checkpoint
from relatedness.lookup.knowledge import usage
from relatedness.lookup.wiki import Wiki
from relatedness.operations.group.wording import Wording, closed_up, wording_of, written_words
from relatedness.stores import Entry, Source
from relatedness.text.folding import digest
from relatedness.text.name_keys import LONGEST_NAME, name_key

_ADDRESS = Source.TITLE | Source.REDIRECT | Source.BARE_REDIRECT | Source.SECTION
_BATCH = 2000
_ITEM = 5000  # the work of one word or term
_FEWEST_ADDED = 4  # letters that make another word of a clipping


def batches[Item](items: Iterable[Item]) -> Iterator[list[Item]]:
    """With a checkpoint before each."""
    listed = list(items)
    for start in range(0, len(listed), _BATCH):
        checkpoint((len(listed) - start) * _ITEM)
        yield listed[start : start + _BATCH]


def paced[Item](items: Iterable[Item]) -> Iterator[Item]:
    return (item for batch in batches(items) for item in batch)


class Lexicon:
    def __init__(self, wiki: Wiki, terms: Sequence[str]) -> None:
        self.wiki = wiki
        self.rules = wiki.manifest.words
        # A long text, like one of punctuation alone, has no words and is only ever the same as itself.
        written = {term: written_words(term) if len(term) <= LONGEST_NAME else [] for term in paced(terms)}
        self.written = {word for words in written.values() for word in words}  # in their own case
        self.is_shouted = 2 * sum(map(str.isupper, terms)) > len(terms)
        symbols = {word for word in self.written if len(word) == 2 and word.upper() in self.written}
        symbols = {word for word in symbols if word not in (word.lower(), word.upper())}
        self.wordings = {
            term: wording_of(words, self.rules, symbols) for term, words in paced(written.items())
        }
        distinct = set(self.wordings.values())
        self.uses = Counter(word for wording in distinct for word in set(wording))  # in how many terms
        self._compounds = set(map(closed_up, distinct))
        self._entries: dict[str, list[Entry]] = {}
        self.look_up(form for word in self.uses for form in (word, word.upper()))

    def wording(self, title: str) -> Wording:
        return wording_of(written_words(title), self.rules)

    def look_up(self, keys: Iterable[str]) -> None:
        """Asks the store in batches for what `entries` will need."""
        for batch in batches({key for key in keys if key not in self._entries}):
            self._entries.update(zip(batch, self.wiki.store.senses(list(map(digest, batch))), strict=True))

    def entries(self, key: str) -> list[Entry]:
        """All that the wiki has under exactly this name key. Unlike `Names`, this tries no other form."""
        if key not in self._entries:
            self.look_up([key])
        return self._entries[key]

    def page(self, key: str) -> int | None:
        """The concept that has this name as its title or as a redirect."""
        return next((entry.concept for entry in self.entries(key) if entry.sources & _ADDRESS), None)

    def senses(self, key: str) -> list[Entry]:
        return [entry for entry in self.entries(key) if not entry.sources & Source.STRAY]

    def concepts(self, key: str) -> set[int]:
        return {entry.concept for entry in self.senses(key)}

    def exact_keys(self, term: str) -> list[str]:
        """As it was typed, and with spaces between its words. One word in capitals stays so."""
        key, spaced = name_key(term), " ".join(self.wordings[term])
        return [key] if key.isupper() and key.isalnum() else [key, spaced]

    def in_list(self, word: str) -> bool:
        return word in self.uses or word in self._compounds

    def in_wiki(self, word: str) -> bool:
        return word in self.wiki.spellings.folded or word in self.rules.stop

    def articles(self, word: str) -> int:
        """How many have a word of its stem."""
        if word in self.rules.stop:
            return self.wiki.articles
        return min(usage(self.wiki, word).articles, default=0)

    def share_stem(self, word: str, other: str) -> bool:
        return self.wiki.analyser.terms(word) == self.wiki.analyser.terms(other) != []

    def has_word_between(self, short: str, full: str) -> bool:
        """Whether a clipping could as well be of another word: "photo" of "photograph", not "photography"."""
        starts = (full[:end] for end in range(len(short) + _FEWEST_ADDED, len(full)))
        return any(self.in_wiki(word) and not self.share_stem(word, full) for word in starts)
