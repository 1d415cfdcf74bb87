"""What precedes the pages of a file: its encoding, its root element and `<siteinfo>`."""

import codecs
import json
import re
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import mwxml
from msgspec import Struct

from indexer.dump import faults
from indexer.dump.compression import BZIP2_STREAM, CHUNK_BYTES, Chunks, Reading
from indexer.dump.elements import Known, unqualify, xml_fault
from indexer.dump.site import Site
from relatedness.errors import BuildError

_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf|ucs)([\w.-]+)""", re.I)
_ROOT = re.compile(r"<((?:[\w.-]+:)?)mediawiki(?:\s[^<>]*|/)?>")
_HTML = re.compile(r"<(?:!doctype\s+html|html|head|body|h1)\b", re.I)
_PREFIX_DECLARATION = re.compile(r"""xmlns:[\w.-]+\s*=\s*(?:"[^"]*"|'[^']*')""")
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


class Head(Struct, frozen=True):
    path: Path
    size: int  # bytes on disk
    plain: bool  # not compressed
    bzip2: bool
    encoding: str
    prefix: bytes  # of every tag; empty unless an XML library has rewritten the file
    declarations: bytes  # the root's XML namespace prefixes, which pages may use
    site: Site  # with an empty language if the file names none


def read_head(path: Path) -> Head:
    with closing(Reading(path).chunks()) as chunks:
        start = next(chunks, b"")
    encoding = _encoding(path, start)
    text = start.decode(encoding, errors="replace")
    root = _ROOT.search(text)
    prolog = text[: root.start()] if root else text
    if "<!ENTITY" in prolog:
        raise BuildError(
            f"{path} declares XML entities, which are never expanded and which MediaWiki does not write; "
            "export it again."
        )
    if _HTML.search(prolog):
        raise faults.not_a_dump(path, "an HTML page (most likely a server's error message)")
    if root is None and "<mediawiki" in text:
        raise faults.cut_off(path)
    if root is None:
        raise faults.not_a_dump(path, "some other kind of file" if text.strip() else "empty")
    with path.open("rb") as file:
        magic = file.read(10)
    return Head(
        path=path,
        size=path.stat().st_size,
        plain=start.startswith(magic),
        bzip2=bool(BZIP2_STREAM.match(magic)),
        encoding=encoding,
        prefix=root[1].encode(),
        declarations=" ".join(_PREFIX_DECLARATION.findall(root[0])).encode(),
        site=_site(path, root, whole_file=len(start) < CHUNK_BYTES),
    )


def as_utf8(head: Head, chunks: Iterable[bytes]) -> Chunks:
    if head.encoding == "utf-8":
        yield from chunks
        return
    try:
        for text in codecs.iterdecode(chunks, head.encoding):
            yield text.encode()
    except UnicodeError:
        raise faults.misencoded(head.path, head.encoding) from None


def _encoding(path: Path, start: bytes) -> str:
    declared = _DECLARED_ENCODING.match(start)
    if declared is None:  # JSON tells the Unicode encodings apart by the same rule as XML.
        return json.detect_encoding(start).removesuffix("-sig")
    name = declared[1].decode()
    try:
        b" ".decode(name, errors="replace")
    except LookupError, UnicodeError:
        raise BuildError(f"{path} declares the unknown encoding {name}; save it as UTF-8.") from None
    return name


def _site(path: Path, root: re.Match[str], whole_file: bool) -> Site:
    prefix = re.escape(root[1])
    end = re.compile(rf"(?<=</{prefix}siteinfo>)|<{prefix}page[\s>]|</{prefix}mediawiki")
    found = end.search(root.string, root.end())
    if root[0].endswith("/>"):
        xml = root[0]
    elif found:
        xml = f"{root.string[root.start() : found.start()]}</{root[1]}mediawiki>"
    elif whole_file:
        raise faults.cut_off(path)
    else:
        raise faults.not_a_dump(path, "XML that does not begin with pages")
    try:
        element = unqualify(ElementTree.fromstring(xml))
        described = element.find("siteinfo")
        info = mwxml.SiteInfo() if described is None else mwxml.SiteInfo.from_element(Known(described))
    except ElementTree.ParseError as error:
        raise xml_fault(path, error, "before the first page") from None
    except TypeError, ValueError:
        raise faults.damaged(path, "a namespace in <siteinfo> has no number") from None
    namespaces = info.namespaces or []
    case = next((space.case for space in namespaces if space.id == 0), None) or info.case or ""
    return Site(
        name=(info.name or "").strip(),
        database=(info.dbname or "").strip(),
        base=(info.base or "").strip(),
        language=element.get(_XML_LANG, "").strip(),
        first_letter_case=case.strip() != "case-sensitive",
        namespaces=tuple((space.id, space.name.strip()) for space in namespaces),
    )
