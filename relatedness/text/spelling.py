"""A language's everyday spellings, after Lucene's normalisers and light stemmers. `Words` holds the data."""

import re
from functools import cache

from relatedness.text.language import Particles, Words

HANGUL = "가-힣"
_FINALS = 28  # Syllables come in runs of 28, and the first of each run ends in a vowel.
_OPEN_SYLLABLES = "".join(map(chr, range(ord("가"), ord("힣") + 1, _FINALS)))


def lowered(text: str, words: Words) -> str:
    """Folds the case as the language does."""
    return _turkic_i(text, words).casefold()


def lower_case(word: str, words: Words) -> str:
    """As it would be written: unlike `lowered`, this keeps the ß of "Straße"."""
    return _turkic_i(word, words).lower()


def respelt(text: str, words: Words) -> str:
    """One spelling for the letters that people use in each other's place, or leave out."""
    text = _turkic_i(text, words)
    return text.translate(letter_table(words.letters)) if words.letters else text


def loosely_spelt(text: str, words: Words) -> str:
    """For keys that ignore accents. The dot of an "i" counts as one."""
    text = respelt(text, words)
    return text.replace("ı", "i") if words.dotless_i else text


def _turkic_i(text: str, words: Words) -> str:
    if not words.dotless_i:
        return text
    return text.replace("İ", "i").replace("i\u0307", "i").replace("I", "ı")


@cache
def letter_table(letters: tuple[tuple[str, str], ...]) -> dict[int, str]:
    return {ord(variant): usual for variants, usual in letters for variant in variants}


def affix_pattern(words: Words) -> str:
    """Matches what a word loses before it is stemmed. Empty if nothing."""
    patterns = []
    if words.prefixes:
        # Many a word begins with the letter of a short prefix, so more must follow one.
        prefixes = (re.escape(prefix) + ("(?=..)" if prefix[1:] else "(?=...)") for prefix in words.prefixes)
        patterns.append(f"^(?:{'|'.join(prefixes)}){{1,3}}")
    if words.suffixes:
        patterns.append(f"(?<=...)(?:{'|'.join(map(re.escape, words.suffixes))})$")
    if words.particles:
        patterns.append(f"(?:{particle_pattern(words.particles)}){{1,4}}$")
    return "|".join(patterns)


def particle_pattern(particles: Particles, cautious: bool = True) -> str:
    """A particle that suits the syllable before it. If `cautious`, a doubtful one needs two syllables."""
    places = {
        f"(?<=[{HANGUL}])(?<![{_OPEN_SYLLABLES}])": particles.after_consonant,
        f"(?<=[{_OPEN_SYLLABLES}])": particles.after_vowel,
        f"(?<=[{HANGUL}])": particles.after_any,
        f"(?<=[^{HANGUL}])": particles.after_consonant + particles.after_vowel + particles.after_any,
    }
    doubtful = particles.doubtful if cautious else ()
    guards = dict.fromkeys(doubtful, f"(?<!^[{HANGUL}])")
    choices = ("|".join(guards.get(one, "") + re.escape(one) for one in own) for own in places.values())
    return "|".join(f"{place}(?:{choice})" for place, choice in zip(places, choices, strict=True))


def affix_variants(key: str, words: Words) -> list[str]:
    """A name without its article, ending or particles, the least change first, and then with the article."""
    forms = [key.removeprefix(prefix) for prefix in words.prefixes if len(prefix) > 1]
    forms += [key.removesuffix(suffix) for suffix in words.suffixes]
    if words.particles:
        ending = _ending(words.particles)
        forms += [key[:end] for end in range(len(key) - 1, 0, -1) if ending.fullmatch(key, end)]
    if words.dotless_i and (parts := key.replace("’", "'").rpartition("'"))[2] in words.stop:
        forms.append(parts[0])  # The languages with that letter also put an apostrophe after a name.
    if words.prefixes and not key.startswith(words.prefixes[0]):
        forms.append(words.prefixes[0] + key)
    return [form for form in forms if form != key and len(form) > (0 if words.particles else 1)]


@cache
def _ending(particles: Particles) -> re.Pattern[str]:
    return re.compile(f"(?:{particle_pattern(particles)}){{1,4}}")
