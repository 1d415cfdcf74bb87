"""Template calls and parameters, matched by the rules of MediaWiki's preprocessor."""

import re

from msgspec import Struct

Nodes = list["str | Call | Parameter | Part"]

_LITERAL_TAGS = "nowiki|pre|syntaxhighlight|source|math|chem|templatedata"
_WIKITEXT_TAGS = "ref|references|gallery|poem|indicator|tabber"
_INCLUSION_TAGS = "includeonly|noinclude|onlyinclude"
_ELEMENTS = f"{_LITERAL_TAGS}|{_WIKITEXT_TAGS}|{_INCLUSION_TAGS}"
_TOKEN = re.compile(
    r"\{\{++|\}\}++|\[\[|\]\]|\||\n==|=|<!--"
    rf"|<(?P<slash>/?)(?P<tag>(?i:{_ELEMENTS}|translate|tvar))(?=[\s/>])[^<>]*+>"
)
_ENDS = {"<!--": re.compile("-->")} | {
    name: re.compile(rf"(?i)</{name}\s*+>") for name in _ELEMENTS.split("|")
}
_MOST_REPLACED = 100
LITERAL = "\x7f"  # Stands for text that is shown as it is written. It is not empty, and is no markup.


class Part(Struct):
    """What stands between two bars. Also any stretch, such as a link, whose own bars divide nothing."""

    nodes: Nodes = []
    name: Part | None = None  # what precedes the equals sign
    has_heading: bool = False  # whose equals signs name nothing

    def size(self) -> int:
        inner = [part for node in self.nodes for part in _parts_of(node)] + ([self.name] if self.name else [])
        return len(self.nodes) + sum(part.size() for part in inner)


class Call(Struct):
    """{{name|argument|...}}"""

    parts: list[Part]
    body: Part | None = None  # to stand in for the template's own


class Parameter(Struct):
    """{{{name|default}}}"""

    parts: list[Part]


class _Open(Struct):
    marks: str  # the brackets or braces that are still to be matched
    parts: list[Part]


def parse(text: str, transcluded: bool) -> Part:
    """A page as another one takes it in, or as it is itself."""
    if transcluded and "<onlyinclude>" in text and "</onlyinclude>" in text:
        text = "".join(piece.partition("</onlyinclude>")[0] for piece in text.split("<onlyinclude>")[1:])
    return _Parser(text, transcluded).read()


def replaced(part: Part, old: str, new: str) -> Part:
    def in_node(node: str | Call | Parameter | Part) -> str | Call | Parameter | Part:
        if isinstance(node, str):
            return node.replace(old, new, _MOST_REPLACED) if old else node
        parts = [replaced(inner, old, new) for inner in _parts_of(node)]
        return parts[0] if isinstance(node, Part) else type(node)(parts)

    return Part(list(map(in_node, part.nodes)), part.name and replaced(part.name, old, new))


def _parts_of(node: str | Call | Parameter | Part) -> list[Part]:
    return [] if isinstance(node, str) else [node] if isinstance(node, Part) else node.parts


class _Parser:
    def __init__(self, text: str, transcluded: bool) -> None:
        self._text = text
        self._transcluded = transcluded
        self._position = 0
        self._stack = [_Open("", [Part()])]
        self._unclosed: set[str] = set()  # so that the rest of the page is searched once a name

    @property
    def _part(self) -> Part:
        return self._stack[-1].parts[-1]

    def read(self) -> Part:
        while token := _TOKEN.search(self._text, self._position):
            self._part.nodes.append(self._text[self._position : token.start()])
            self._position = token.end()
            if token[0] == "<!--":
                self._skip("<!--")
            elif token["tag"]:
                self._tag(token["tag"].lower(), opens=not (token["slash"] or token[0].endswith("/>")))
            else:
                self._mark(token[0])
        self._part.nodes.append(self._text[self._position :])
        whole: Nodes = []
        for left_open in self._stack:
            for place, part in enumerate(left_open.parts):
                whole.append("|" if place else left_open.marks)
                whole += (part.name, "=", part) if part.name else (part,)
        return Part(whole)

    def _mark(self, mark: str) -> None:
        top, part = self._stack[-1], self._part
        in_braces = top.marks.startswith("{")
        if mark.startswith(("{", "[")):
            self._stack.append(_Open(mark, [Part()]))
        elif mark.startswith("}"):
            self._close_braces(len(mark))
        elif mark == "]]" and top.marks == "[[":
            self._stack.pop()
            self._part.nodes += ["[[", part, "]]"]
        elif mark == "|" and in_braces:
            top.parts.append(Part())
        elif mark == "=" and in_braces and len(top.parts) > 1 and not (part.name or part.has_heading):
            top.parts[-1] = Part(name=part)
        else:
            part.nodes.append(mark)
            part.has_heading |= mark == "\n=="

    def _close_braces(self, count: int) -> None:
        """Three braces on each side make a parameter, and two a call. The spare ones match further out."""
        while count >= 2 and self._stack[-1].marks.startswith("{"):
            closed = self._stack.pop()
            matched = min(count, len(closed.marks), 3)
            count -= matched
            spare = closed.marks[matched:]
            if len(spare) >= 2:
                self._stack.append(_Open(spare, [Part()]))
            else:
                self._part.nodes.append(spare)
            self._part.nodes.append(Parameter(closed.parts) if matched == 3 else Call(closed.parts))
        self._part.nodes.append("}" * count)

    def _tag(self, name: str, opens: bool) -> None:
        if name == ("noinclude" if self._transcluded else "includeonly"):
            if opens:
                self._skip(name)
        elif name in _LITERAL_TAGS.split("|"):
            if opens:
                self._content(name)
            self._part.nodes.append(LITERAL)
        elif name in _WIKITEXT_TAGS.split("|"):
            content = self._content(name) if opens else None
            self._part.nodes += [f"<{name}>", _Parser(content or "", self._transcluded).read(), f"</{name}>"]

    def _skip(self, name: str) -> None:
        """Left open, it hides the rest. The page's own rest is still read: its categories were meant."""
        if self._content(name) is None and self._transcluded:
            self._position = len(self._text)

    def _content(self, name: str) -> str | None:
        """Moves past the element's end, if it has one."""
        start = self._position
        if name not in self._unclosed and (end := _ENDS[name].search(self._text, start)):
            self._position = end.end()
            return self._text[start : end.start()]
        self._unclosed.add(name)
        return None
