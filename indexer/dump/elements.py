"""Shows mwxml only the elements in use: it refuses any that it does not know, and the rest cost time."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError
from xml.parsers import expat

from indexer.dump import faults
from relatedness.errors import BuildError

_CHILDREN = {
    "siteinfo": ("sitename", "dbname", "base", "case", "namespaces"),
    "namespaces": ("namespace",),
    "page": ("title", "redirect", "revision"),
    "revision": ("model", "text"),
}


def unqualify(element: Element) -> Element:
    """Takes the XML namespace, which differs by schema, off all tags."""
    if element.tag.startswith("{"):
        for inner in element.iter():
            inner.tag = inner.tag.rpartition("}")[2]
    return element


class Known:
    """An element with the interface of `mwxml.element_iterator.ElementIterator`."""

    __slots__ = ("_element", "attr", "tag", "text")

    def __init__(self, element: Element) -> None:
        self.tag = element.tag
        # A converter may have left HTML unescaped in the text.
        self.text = "".join(element.itertext()) if self.tag == "text" else element.text
        self.attr = element.get
        self._element = element

    def __iter__(self) -> Iterator[Known]:
        """In the order that mwxml needs, whatever the file's."""
        return iter([Known(child) for tag in _CHILDREN[self.tag] for child in self._element.findall(tag)])


def xml_fault(path: Path, error: ParseError, place: str) -> BuildError:
    return faults.damaged(path, f"bad XML {place}: {expat.ErrorString(error.code)}")
