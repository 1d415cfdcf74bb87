"""From a name as people type it to the concepts that it can mean."""

from collections.abc import Sequence

from relatedness.stores import Entry, Source, Store
from relatedness.text.folding import digest
from relatedness.text.language import Words
from relatedness.text.name_keys import LONGEST_NAME, name_key, plurals, singulars, squeeze
from relatedness.text.spelling import affix_variants, lowered
from relatedness.text.terms import Analyser


class Names:
    def __init__(self, store: Store, analyser: Analyser, words: Words) -> None:
        self._store = store
        self._analyser = analyser
        self._words = words

    def senses(self, names: Sequence[str]) -> list[list[Entry]]:
        """Each name's meanings, the most common first. Other spellings count if its own is no title."""
        keys = {name: name_key(name) for name in names if len(name) <= 4 * LONGEST_NAME}
        distinct = [key for key in dict.fromkeys(keys.values()) if 0 < len(key) <= LONGEST_NAME]
        found = dict(zip(distinct, self._store.senses([digest(key) for key in distinct]), strict=True))
        unsure = {
            key: self.respellings(key, entries)
            for key, entries in found.items()
            if not (entries and entries[0].sources & Source.STRICT_SYNONYM)
        }
        found = {key: _senses_among(entries) for key, entries in found.items()}
        if unsure:
            answers = iter(self._store.senses([digest(key) for forms in unsure.values() for key in forms]))
            for key, forms in unsure.items():
                answered = zip(forms.values(), answers, strict=False)
                respelt = [_senses_among(entries, inflected) for inflected, entries in answered if entries]
                found[key] = _merged(found[key], respelt)
                if found[key] and not self._analyser.terms(key):
                    # Links hang on "it" and "the" too, but that does not make them names.
                    found[key] = [entry for entry in found[key] if entry.sources & Source.SYNONYM]
        return [found.get(keys.get(name, ""), []) for name in names]

    def respellings(self, key: str, own: list[Entry]) -> dict[str, bool]:
        """Other keys to try, the closest first, and whether each is inflected."""
        folded = lowered(key, self._words)
        letters = squeeze(folded, self._words)
        if key in self._words.stop or not letters:
            return {}
        forms = [folded, *singulars(folded, self._words)]
        # With its own page, "new" is not "news". Nor is punctuation part of a word: "e.." is not "ES".
        if len(letters) > 2 and not any(entry.sources & Source.LISTED for entry in own):
            forms += plurals(folded, self._words)
        forms += affix_variants(folded, self._words)
        first, _, rest = folded.partition(" ")
        if own and own[0].sources & Source.BARE_REDIRECT and first in self._words.stop:
            forms.append(rest)  # "The Odyssey"
        keys: dict[str, bool] = {}
        for form in forms:
            squeezed = squeeze(form, self._words)
            if squeezed:
                for other in form, form.upper(), squeezed, squeezed.upper(), "\0" + squeezed:
                    if other not in keys:
                        keys[other] = form != folded
        return {other: keys[other] for other in keys if other != key and other not in self._words.stop}


def _senses_among(entries: list[Entry], inflected: bool = False) -> list[Entry]:
    """A stray is no sense, and a surname has no plural: "Adam" is not John Adams."""
    return [
        e for e in entries if not (e.sources & Source.STRAY or (inflected and e.sources == Source.SURNAME))
    ]


def _merged(own: list[Entry], respelt: list[list[Entry]]) -> list[Entry]:
    """Where the name is a redirect, other spellings only vouch for its senses."""
    merged = {entry.concept: entry for entry in own}
    is_redirect = bool(own and own[0].sources & Source.BARE_REDIRECT)
    for entries in respelt:
        for entry in entries:
            if first := merged.get(entry.concept):
                merged[entry.concept] = first._replace(sources=first.sources | entry.sources)
            elif not is_redirect:
                merged[entry.concept] = entry
    # A category is the last resort.
    return sorted(merged.values(), key=lambda entry: entry.sources == Source.CATEGORY)
