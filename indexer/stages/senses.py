"""From all that the wiki says of each name to its senses, the likeliest first."""

import numpy as np
from numpy.typing import ArrayLike

from indexer.pipeline.external_sort import group_starts
from relatedness.numeric.arrays import halves, joined
from relatedness.numeric.rows import Array, Rows, offsets_of
from relatedness.stores import Source

# One use of a name for a concept. An anchor has hashes of the links before and after it.
RECORD = np.dtype([(field, np.uint32) for field in ("concept", "sources", "before", "after")])

# Bits beside those of `Source`, which only the build sees.
EXTENDED = 1 << 11  # A redirect adds to the title, as a narrower or an opposite term does.
LIFE_DATES = 1 << 12  # A surname's article opens with them.
ECHO = 1 << 13  # An anchor is akin to its target's title, or a disambiguation page offers the sense.
VARIANT = 1 << 14  # A redirect is a form of the title.
ASIDE = 1 << 15  # It stands in the brackets after the subject's name: "Turin (Italian: Torino)".

_NAMING = Source.TITLE | Source.REDIRECT
_BACKING = Source.TITLE | Source.BOLD | Source.QUALIFIED | Source.SURNAME | VARIANT | ASIDE
_UNLISTED = 1 << 20
_TITLE_WEIGHT = 3  # A rival needs this many times the in-links of the page that has the name as its title.
_REDIRECT_WEIGHT = 3  # in links
_SURNAME_WEIGHT = 0.1  # of the person's in-links
_STRAY_SHARE = 0.02  # of the name's links
# So many of a page's in-links, by one name, make that name its own.
_BACKING_LINKS, _BACKING_SHARE = 10, 1 / 3


def records(concepts: Array, sources: ArrayLike, before: ArrayLike = 0, after: ArrayLike = 0) -> Array:
    made = np.empty(len(concepts), RECORD)
    made["concept"], made["sources"], made["before"], made["after"] = concepts, sources, before, after
    return made


def ranked_senses(keys: Array, uses: Array, places: Array, in_links: Array) -> Rows:
    """Distinct keys as ids, and for each a row of (concept, links, sources).

    `places` has the position of each use that a disambiguation page lists.
    """
    distinct, names = np.unique(keys, return_inverse=True)
    pairs = joined(names, uses["concept"])
    order = pairs.argsort()
    uses, starts = uses[order], group_starts(pairs[order])
    names, concepts = halves(pairs[order][starts])
    used = uses["sources"].astype(np.int64)
    ranks = np.where(used & _NAMING, 0, np.where(used & Source.LISTED, 1 + places[order], _UNLISTED + used))
    ranks, sources = np.minimum.reduceat(ranks, starts), np.bitwise_or.reduceat(used, starts)
    links, popularity = _link_counts(uses, starts), in_links[concepts]

    def of_name(values: Array) -> Array:
        return np.bincount(names, values)[names]

    sources = _judged(sources, links, of_name(links), popularity)
    sources[(sources == Source.SURNAME) & (of_name(sources & Source.TITLE) > 0)] = 0
    weights = (
        links
        + (sources & Source.TITLE != 0) * _TITLE_WEIGHT * (popularity + 2)
        + (sources & (Source.REDIRECT | Source.BARE_REDIRECT) != 0) * _REDIRECT_WEIGHT
        + (sources & Source.SURNAME != 0) * _SURNAME_WEIGHT * popularity
    )
    order = np.lexsort((-popularity, ranks, -weights, sources & Source.STRAY, names))
    order = order[sources[order] != 0]
    lengths = np.bincount(names[order], minlength=len(distinct))
    rows = np.column_stack([concepts, links, sources]).astype(np.int32)[order]
    return Rows(offsets_of(lengths[lengths > 0]), distinct[lengths > 0], rows)


def _link_counts(uses: Array, starts: Array) -> Array:
    """Links with the same neighbours on one side are copies of a block, such as a navigation box."""
    senses = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(uses)))
    is_link = uses["sources"] & Source.ANCHOR != 0
    counts = []
    for side in "before", "after":
        settings = np.sort(joined(senses[is_link], uses[side][is_link]))
        counts.append(np.bincount(halves(settings[group_starts(settings)])[0], minlength=len(starts)))
    return np.asarray(np.minimum(*counts))


def _judged(sources: Array, links: Array, name_links: Array, in_links: Array) -> Array:
    """The bits of `Source`, with strays and bare redirects marked. An aside alone leaves none."""
    rare = (links < 2) | (links < _STRAY_SHARE * name_links)
    only_linked = np.isin(sources, [Source.ANCHOR, Source.LISTED])
    usual = (links >= _BACKING_LINKS) & (links >= _BACKING_SHARE * in_links) & (sources & EXTENDED == 0)
    backed = usual | (sources & _BACKING != 0)
    sources = np.where(rare & only_linked, sources | Source.STRAY, sources)
    is_bare = (sources & Source.REDIRECT != 0) & ~backed
    sources[is_bare] ^= Source.REDIRECT | Source.BARE_REDIRECT
    return np.asarray(sources & ~(EXTENDED | LIFE_DATES | ECHO | VARIANT | ASIDE))
