"""What a template does with its arguments, learnt once from its own page."""

import re
from enum import Enum, auto

from msgspec import Struct

from indexer.markup.transclusion.doubt import MARK
from indexer.markup.transclusion.expander import Expander, Frame, Source, TooComplexError
from indexer.markup.transclusion.probing import SLOT, Probe
from indexer.markup.wikitext import prose
from indexer.markup.wikitext.guesses import CITATION_FIELDS, count_words
from indexer.markup.wikitext.links import LinkReader
from indexer.markup.wikitext.tags import SetAside, strip_tags

_FEW_WORDS, _FEW_NODES = 4, 400  # of a template that is part of a sentence
_PASSAGE_WORDS, _WORDS_A_LINK = 60, 8
_INFOBOX_ROWS = 3

_CLASS = re.compile(r"""\b(?:class|role) *+= *+(?:"([^"\n]*+)|'([^'\n]*+)|(\S*+))""")
_ATTRIBUTE = re.compile(r"""\b[a-zA-Z-]{2,20}+ *+= *+(?:"[^"\n]*+"|[^\s|<>]*+)""")
_ADDRESS = re.compile(r"(?:https?:)?//[^\s\]]*+")
_BLOCK = re.compile(r"<(?i:div|table|blockquote|p|h[1-6]|ul|ol|li|center)\b|\{\||\n *+[|!*#=]|\n\n")
_BOX = re.compile(r"\s*+(?:<(?i:div|table|center)\b|\{\|)")
_TABLE = re.compile(r"\{\||<(?i:table)\b")
_ROW = re.compile(r"\|-|<(?i:tr)\b")


class Use(Enum):
    INLINE = auto()  # a few words or some formatting, which are rendered
    WRAPPER = auto()  # Its arguments are text, and its own words navigation or upkeep.
    POINTER = auto()  # a hatnote or navigation box, of whose arguments only the links count
    TABLE = auto()  # with a field a row, which in the lead is an infobox
    INFOBOX = auto()
    CITATION = auto()
    PASSAGE = auto()  # prose that pages share


class Summary(Struct):
    use: Use
    is_block: bool = False
    is_opaque: bool = False  # It runs Lua, or a template that the dump lacks.
    shown: dict[str, int] = {}  # parameters, with the order in which they appear
    linked: set[str] = set()  # those whose value is a link's target
    used: set[str] = set()  # those in captions and footnotes too, whose links count
    passed_on: set[str] | None = None  # to something that cannot be run; None stands for all


def learn(
    source: Source, expander: Expander, links: LinkReader, infoboxes: re.Pattern[str], has_tags: bool
) -> Summary | None:
    """None if the template is too complex to follow."""
    probe = Probe(expander)
    try:
        whole = MARK.sub("", Frame(probe).expand(source.body))
    except TooComplexError, RecursionError:
        return None
    linked = links.read(strip_tags(whole, SetAside()))
    visible = _ADDRESS.sub("", _ATTRIBUTE.sub("", prose.clean(linked.text)[0]))
    summary = Summary(
        Use.WRAPPER,
        is_block=bool(_BLOCK.search(whole.strip())),
        is_opaque=bool(probe.modules or probe.missing or probe.passed_on),
        shown={name: place for place, name in enumerate(probe.parameters_in(visible))},
        linked=set(probe.parameters_in("".join(filter(SLOT.match, linked.targets)))),
        used=set(probe.parameters_in(whole)),
        passed_on=None if probe.passes_all else probe.passed_on,
    )
    own_words = count_words(SLOT.sub(" ", visible))
    own_links = {target for target in linked.targets if not SLOT.search(target)}
    # Templates say what they are by the classes that style them, and by what they are made from.
    classes = " ".join(map("".join, _CLASS.findall(whole))).lower()
    parts = [title.name.lower() for title in (*source.titles, *probe.templates, *probe.modules)]
    fields = [name for name in summary.shown if not name.isdigit()]

    if "infobox" in classes or "<infobox" in whole or any(map(infoboxes.fullmatch, parts)):
        summary.use = Use.INFOBOX
    elif any(word in classes or word in parts for word in ("navbox", "navigation", "hatnote", "dablink")):
        summary.use = Use.POINTER
    elif _TABLE.search(whole) and min(len(fields), len(_ROW.findall(whole)) + 1) >= _INFOBOX_ROWS:
        summary.use = Use.TABLE
    elif "citation" in classes or len(CITATION_FIELDS.intersection(probe.parameters)) >= 3:
        summary.use = Use.CITATION
    elif whole.lstrip().startswith(":") and "''" in whole:
        summary.use = Use.POINTER
    elif _is_passage(source) and own_words >= _WORDS_A_LINK * len(own_links):
        summary.use = Use.PASSAGE
    elif (
        own_words <= _FEW_WORDS and probe.nodes <= _FEW_NODES and not (summary.is_block or summary.is_opaque)
    ):
        is_one_link = len(own_links) == 1 and own_words == count_words(" ".join(linked.anchors[-1:]))
        is_notice = not summary.shown and (has_tags or whole.lstrip().startswith("<sup"))
        if (is_one_link or not own_links) and not is_notice:
            summary.use = Use.INLINE
    return summary


def is_navigation(text: str) -> bool:
    """Of a page that others take in: many links, and little else."""
    links = text.count("[[")
    return links >= _WORDS_A_LINK and count_words(_ATTRIBUTE.sub("", text)) < 4 * links


def _is_passage(source: Source) -> bool:
    """Much text that is always shown, and not in a box."""
    always = "".join(
        node for part in source.body.nodes for node in getattr(part, "nodes", ()) if isinstance(node, str)
    )
    is_boxed = _BOX.match(always) and "\n==" not in always
    return not is_boxed and count_words(_ATTRIBUTE.sub("", prose.clean(always)[0])) >= _PASSAGE_WORDS
