"""Abbreviations that a list explains by itself, since the wiki may know neither form."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from relatedness.operations.group.lexicon import Lexicon, paced
from relatedness.operations.group.wording import Wording

Setting = tuple[Wording, Wording]  # the words of a term before and after a phrase

_LONGEST_PHRASE, _LONGEST_TERM = 6, 10  # words
_LONGEST_SHORT = 8  # letters
_FEWEST_CLIPPED = 3  # letters of a word; fewer make another word, as "Roman" of "Romania"
_MOST_RIVALS = 2000  # expansions; among more, none stands out
_FEWEST_SETTINGS = 3
_INITIALS_SHARE, _CLIPPING_SHARE = 0.15, 0.3  # of an abbreviation's settings, that its expansion has too
_LEAD = 2  # times the settings of the next best expansion
_LETTER_CHANCE = 1 / 15  # that two words begin alike
_MOST_ACCIDENTS = 0.03  # terms that are expected to fit an abbreviation by chance


def spelt_out(lexicon: Lexicon, terms: Collection[Wording]) -> dict[Wording, Wording]:
    """The terms that have abbreviations, each with those in full."""
    bare = {term: _without_gloss(lexicon, term) for term in paced(terms)}
    distinct = set(bare.values())
    lexicon.look_up(form for term in distinct for word in term for form in (word, word.upper()))
    phrases = _used_alike(lexicon, distinct)
    whole = _beyond_chance(lexicon, distinct)
    fulls = {term: _expanded(whole.get(short, short), phrases) for term, short in paced(bare.items())}
    return {term: full for term, full in fulls.items() if full != term}


def _without_gloss(lexicon: Lexicon, term: Wording) -> Wording:
    """Drops the initials that end "natural language processing (NLP)", but not the "jr" of Jack Ryan."""
    if len(term) < 3 or not term[-1].isalpha() or term[-1] not in _initials(term[:-1], lexicon.rules.stop):
        return term
    is_gloss = len(term[-1]) > 2 or (term[-1].upper() in lexicon.written and not lexicon.is_shouted)
    return term[:-1] if is_gloss and term[-1] not in lexicon.rules.stop else term


def _expanded(term: Wording, phrases: Mapping[Wording, Wording]) -> Wording:
    words: list[str] = []
    while term:
        short = term[:2] if term[:2] in phrases else term[:1]
        words += phrases.get(short, short)
        term = term[len(short) :]
    return tuple(words)


def _used_alike(lexicon: Lexicon, terms: Collection[Wording]) -> dict[Wording, Wording]:
    """Where the list puts both among the same words: "ya fantasy" and "young adult fantasy", and so on."""
    settings: dict[Wording, set[Setting]] = defaultdict(set)
    for term in paced(terms):
        for start, stop in _spans(term):
            settings[term[start:stop]].add((term[:start], term[stop:]))
    common = [phrase for phrase in settings if len(settings[phrase]) >= _FEWEST_SETTINGS]
    index = _Expansions(lexicon, common)
    shared = {
        short: Counter({full: len(settings[short] & settings[full]) for full in fulls})
        for short in paced(common)
        if (fulls := index.of(short))
    }

    def best(short: Wording, among: Counter[Wording]) -> Wording | None:
        (full, count), (_, next_count), *_ = [*among.most_common(2), ((), 0), ((), 0)]
        share = _CLIPPING_SHARE if len(short) == len(full) == 1 else _INITIALS_SHARE
        needed = max(_FEWEST_SETTINGS, share * len(settings[short]), _LEAD * next_count)
        return full if count >= needed else None

    # An expansion is no abbreviation itself: "sf" is "science fiction", and "sci fi" no rival to that.
    shorts = {short for short, among in shared.items() if best(short, among)}
    chosen = {
        short: best(short, Counter({full: count for full, count in among.items() if full not in shorts}))
        for short, among in shared.items()
    }
    return {short: full for short, full in chosen.items() if full}


def _spans(term: Wording) -> Iterator[tuple[int, int]]:
    for start in range(len(term) if len(term) <= _LONGEST_TERM else 0):
        for stop in range(start + 1, min(start + _LONGEST_PHRASE, len(term)) + 1):
            yield start, stop


def _beyond_chance(lexicon: Lexicon, terms: Collection[Wording]) -> dict[Wording, Wording]:
    """Where just one term fits another's letters, in a list so short that it is hardly an accident."""
    index = _Expansions(lexicon, terms)
    lengths = Counter(
        length for term in terms for length in set(map(len, _initials(term, lexicon.rules.stop)))
    )
    found = {}
    for short in paced(terms):
        fulls = index.of(short)
        if len(fulls) != 1 or len(fulls[0]) == 1:
            continue
        if len(short) == 1:
            accidents = lengths[len(short[0])] * _LETTER_CHANCE ** len(short[0])
            if not _reads_as_initials(lexicon, short[0], fulls[0]):
                continue
        else:
            accidents = lengths[len(short)] * _LETTER_CHANCE ** (2 * len(short))
        if accidents <= _MOST_ACCIDENTS:
            found[short] = fulls[0]
    return found


def _reads_as_initials(lexicon: Lexicon, word: str, full: Wording) -> bool:
    """Not an ordinary word, nor one to which the wiki gives other words."""
    pages = [page for page in map(lexicon.page, (word.upper(), word)) if page is not None]
    if pages:
        title = lexicon.wiki.titles.bare(pages[0])
        return word.upper() == title or all(part[:_FEWEST_CLIPPED] in title.casefold() for part in full)
    return word.upper() in lexicon.written or not lexicon.in_wiki(word)


def _initials(phrase: Wording, stop: Collection[str]) -> set[str]:
    """With and without those of the small words."""
    return {"".join(word[0] for word in phrase if word not in skipped) for skipped in ((), stop)}


class _Expansions:
    """The phrases of which a short form is the initials, or each word's start."""

    def __init__(self, lexicon: Lexicon, phrases: Iterable[Wording]) -> None:
        self._lexicon = lexicon
        self._by_initials: dict[str, list[Wording]] = defaultdict(list)
        self._by_starts: dict[Wording, list[Wording]] = defaultdict(list)
        stop = lexicon.rules.stop
        for phrase in paced(phrases):
            if phrase and all(word.isalpha() and (len(word) > 1 or word in stop) for word in phrase):
                self._by_starts[_starts(phrase)].append(phrase)
                for letters in _initials(phrase, stop) if phrase[-1] not in stop else ():
                    self._by_initials[letters].append(phrase)

    def of(self, short: Wording) -> list[Wording]:
        letters = "".join(short)
        if len(short) > 2 or not 1 < len(letters) <= _LONGEST_SHORT or not letters.islower():
            return []
        if any(word in self._lexicon.rules.stop for word in short):
            return []
        alike = self._by_starts.get(_starts(short), [])
        initialled = self._by_initials.get(letters, []) if len(short) == 1 else []
        if len(alike) + len(initialled) > _MOST_RIVALS:
            return []
        return initialled + [full for full in alike if all(map(self._clips, short, full, strict=True))]

    def _clips(self, short: str, full: str) -> bool:
        """A word that has a page of its own, as "myth" has, is not short for another."""
        return (
            full.startswith(short)
            and len(full) - len(short) >= _FEWEST_CLIPPED
            and not self._lexicon.share_stem(short, full)
            and not self._lexicon.has_word_between(short, full)
            and self._lexicon.page(short) in (None, self._lexicon.page(full))
        )


def _starts(phrase: Wording) -> Wording:
    return tuple(word[:2] for word in phrase)
