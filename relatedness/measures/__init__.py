"""One module for each method."""

from collections.abc import Callable, Mapping
from typing import Any

from relatedness.lookup.wiki import Wiki
from relatedness.measures.base import Measure
from relatedness.measures.blend.measure import Blend
from relatedness.measures.bow import BagOfWords
from relatedness.measures.cascade import Cascade
from relatedness.measures.esa import Esa
from relatedness.measures.lsa import Lsa
from relatedness.measures.pages.measure import Pages
from relatedness.measures.path import CategoryPath
from relatedness.measures.signal import OneSignal
from relatedness.measures.walk import Walk
from relatedness.measures.wlm import LinkOverlap
from relatedness.settings import SIGNAL_METHODS, parse_settings

_MEASURES: dict[str, Callable[[Wiki, Any], Measure[Any]]] = {
    "blend": Blend,
    "cascade": Cascade,
    "esa": Esa,
    "walk": Walk,
    "wlm": LinkOverlap,
    "path": CategoryPath,
    "lsa": lambda wiki, _: Lsa(wiki),
    "bow": lambda wiki, _: BagOfWords(wiki),
    "pages": lambda wiki, _: Pages(wiki),
}


def measure_for(wiki: Wiki, method: str, settings: Mapping[str, object]) -> Measure[Any]:
    parsed = parse_settings(method, settings)
    if method in SIGNAL_METHODS:
        return OneSignal(wiki, method.removeprefix("blend-"))
    return _MEASURES[method](wiki, parsed)
