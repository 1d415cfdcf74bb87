"""Which terms of a list are the same, and not merely related.

Each round brings every group to a plainer form, and joins the groups whose forms are then equal. Nothing is
joined for being near, so there are no chains, and the order of the list cannot matter.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence

from relatedness.lookup.wiki import Wiki
from relatedness.operations.group.abbreviations import spelt_out
from relatedness.operations.group.groups import Groups
from relatedness.operations.group.inflections import base_forms, needs_context
from relatedness.operations.group.lexicon import Lexicon, paced
from relatedness.operations.group.spellings import slips, variant_spellings
from relatedness.operations.group.synonyms import Naming, namings
from relatedness.operations.group.wording import LONGEST_ACRONYM, Rewrite, Wording, is_number, with_digits
from relatedness.results import Grouped, Sameness
from relatedness.text.folding import tidy

_KINDS: tuple[Sameness, ...] = ("spelling", "inflection", "abbreviation", "synonym")
_STRAY_MARKS = re.compile(r"^[\s_#-]|[\s_-]$|[\s_-]{2}")


def group(wiki: Wiki, terms: Sequence[str]) -> list[Grouped]:
    counts = Counter(terms)
    lexicon = Lexicon(wiki, sorted(counts))
    meant, bases, variants = slips(lexicon), base_forms(lexicon), variant_spellings(lexicon)
    corrected = {word: meant.get(word, word) for word in lexicon.uses}
    singulars = {word: bases.get(right, right) for word, right in corrected.items()}
    respelt, in_singular = _rewriter(corrected, variants), _rewriter(singulars, variants)
    lone = {(word,) for word, base in paced(bases.items()) if needs_context(lexicon, word, base)}

    def singular(wording: Wording) -> Wording:
        return respelt(wording) if wording in lone else in_singular(wording)

    groups = Groups(lexicon)
    groups.join_by_wording("spelling", lambda wording: wording)
    groups.join_by_wording("spelling", respelt)
    groups.join_by_wording("inflection", singular)
    in_full = spelt_out(lexicon, {singular(one.wording) for one in groups})
    short = {term for one in groups if singular(one.wording) in in_full for term in one.terms}
    groups.join_by_wording("abbreviation", lambda wording: in_full.get(singular(wording), singular(wording)))
    named = namings(lexicon, [one.terms for one in groups], singular)
    groups.join("synonym", lambda one: named[one.terms[0]].concept if one.terms[0] in named else None)

    def preference(term: str) -> tuple[object, ...]:
        """The commonest. Then one without a slip, in full, and named as the wiki's article is."""
        has_slip = any(word in meant for word in lexicon.wordings[term])
        return -counts[term], has_slip, term in short, *_tidiness(lexicon, term, named.get(term), singulars)

    labels: dict[str, str] = {}
    for one in groups:
        labels |= dict.fromkeys(one.terms, min(one.terms, key=preference) if one.terms[1:] else one.terms[0])
    return [Grouped(term, labels[term], _match(groups, named, term, labels[term])) for term in paced(terms)]


def _tidiness(
    lexicon: Lexicon, term: str, naming: Naming | None, singulars: Mapping[str, str]
) -> tuple[object, ...]:
    """The lower, the better a label. No two terms tie."""
    wording = lexicon.wordings[term]
    title = lexicon.wiki.titles.bare(naming.concept) if naming else ""
    uses = [lexicon.uses[word] for word in wording]
    is_known = all(lexicon.in_wiki(word) or is_number(word) for word in wording)
    return (
        naming is not None and not naming.is_title,
        tidy(term) != unicodedata.normalize("NFC", term) or bool(_STRAY_MARKS.search(term)),
        wording != lexicon.wording(title),
        not is_known,
        len(wording) if is_known else 0,
        -min(uses),
        -sum(uses) / len(uses),
        sum(singulars[word] != word for word in wording),
        term != title,
        term.isupper() and len(term) > LONGEST_ACRONYM,
        term.isascii(),  # It may have lost its accents,
        -len(term),  # or its hyphens and apostrophes.
        term,
    )


def _rewriter(words: Mapping[str, str], variants: Mapping[str, str]) -> Rewrite:
    usual = {word: variants.get(other, other) for word, other in words.items()}
    return lambda wording: with_digits(tuple(map(usual.__getitem__, wording)))


def _match(groups: Groups, named: Mapping[str, Naming], term: str, label: str) -> Sameness:
    if term == label:
        return "self"
    kind = groups.joined_as(term, label)
    return max(named[term].match, named[label].match, key=_KINDS.index) if kind == "synonym" else kind
