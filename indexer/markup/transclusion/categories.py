"""The categories that a page is in, or may be in."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from indexer.dump.site import Site
from indexer.markup.titles import LONGEST_TITLE, Namespace, Title
from indexer.markup.transclusion.doubt import MARK, UNKNOWN, in_doubt, readings
from indexer.markup.transclusion.expander import Argument, Expander, Frame, Run, TooComplexError
from indexer.markup.transclusion.library import Library, WikiPage
from indexer.markup.transclusion.syntax import parse
from relatedness.text.language import load_language

# A tag that is never closed counts too. Its colon may be an escape.
_LINK = re.compile(r"\[\[([^\[\]|\n:&%]*+[:&%][^\[\]|\n]*+)")
_LUA_STRING = re.compile(r""""([^"\n]*+)"|'([^'\n]*+)'""")
_ANY_NAME = ".*"


class Membership(Struct):
    certain: set[str] = set()
    likely: set[str] = set()  # one of several, under a prefix that may be an alias, or named in Lua
    partly_known: set[str] = set()  # a regular expression for each name, in lower case
    unchecked: set[Title] = set()  # templates that the dump lacks, and Lua modules
    redirects_to: set[str] = set()  # the categories that a template says it has moved to


class _Search(Run):
    """Keeps whatever may hold a category."""

    def __init__(self, expander: Expander, page: Title, soft_redirects: frozenset[str]) -> None:
        super().__init__(expander, page)
        self._soft_redirects = soft_redirects
        self.texts: list[str] = []  # each argument that the page gives, whether a template uses it or not
        self.module_arguments: set[str] = set()
        self.redirects_to: set[str] = set()

    def written(self, arguments: Sequence[Argument]) -> None:
        self.texts += [argument.text for argument in arguments]

    def invoked(self, arguments: Sequence[str], outermost: bool) -> str:
        self.module_arguments.update(arguments)
        return super().invoked(arguments, outermost)

    def called(self, titles: Sequence[Title], frame: Frame) -> None:
        if any(title.name.lower() in self._soft_redirects for title in titles):
            self.redirects_to.update(argument.value for argument in frame.arguments.values())


class CategoryReader:
    def __init__(self, library: Library, site: Site) -> None:
        self._library = library
        self._expander = Expander(library, site)
        self._titles = self._expander.titles
        self._soft_redirects = load_language(site.language).markup.category_redirects
        self._module = lru_cache(256)(self._read_module)

    def read(self, page: WikiPage) -> Membership:
        run = _Search(self._expander, page.title, self._soft_redirects)
        try:
            whole = Frame(run).expand(parse(page.text, transcluded=False))
        except TooComplexError, RecursionError:
            return Membership(partly_known={_ANY_NAME})
        found = Membership(unchecked=run.missing | run.modules, redirects_to=self._names(run.redirects_to))
        for written in {target for text in (whole, *run.texts) for target in _LINK.findall(text)}:
            for target in _readings(written):
                self._add_link(target, found, found.likely if in_doubt(written) else found.certain)
        for names in filter(None, map(self._module, run.modules)):
            found.likely |= names | self._names(run.module_arguments)
        return found

    def _add_link(self, target: str, found: Membership, known: set[str]) -> None:
        if target.lstrip(" _").startswith(":") or "://" in target:
            return
        if UNKNOWN in target.partition(":")[0]:  # Templates often decide whether a colon comes first.
            found.likely.add(self._name(target.rpartition(":")[2].strip(UNKNOWN)))
            return
        if in_doubt(target) and len(target) > LONGEST_TITLE:
            target = target[: LONGEST_TITLE - 1] + UNKNOWN
        namespace, name = self._titles.target(target)
        if (
            namespace == Namespace.MAIN
            and ":" in name
            and not self._library.copies(Title(Namespace.MAIN, name))
        ):
            name = self._name(name.partition(":")[2])
            found.likely.add(name.strip(UNKNOWN))
        elif namespace == Namespace.CATEGORY and in_doubt(name):
            found.partly_known.add(_pattern(name.casefold()))
        elif namespace == Namespace.CATEGORY and name:
            known.add(name)

    def _names(self, texts: set[str]) -> set[str]:
        return {self._name(reading.strip(UNKNOWN)) for text in texts for reading in _readings(text)}

    def _name(self, text: str) -> str:
        """With or without its prefix."""
        return self._titles.split(text[:LONGEST_TITLE].strip("[] ").partition("|")[0]).name

    def _read_module(self, title: Title) -> set[str]:
        """Lua is not run. If a module or one that it loads speaks of categories, any string may be one."""
        waiting, seen, code = [title], {title}, []
        names: set[str] = set()
        while waiting:
            for source in self._library.copies(waiting.pop()):
                code.append(source.text.casefold())
                strings = [double or single for double, single in _LUA_STRING.findall(source.text)]
                names.update(map(self._name, strings + _LINK.findall(source.text)))
                loaded = {
                    Title(Namespace.MODULE, self._name(text.partition(":")[2]))
                    for text in strings
                    if ":" in text
                }
                waiting += loaded - seen
                seen |= loaded
        words = "category", self._titles.namespace_name(Namespace.CATEGORY).casefold()
        return names if any(word in text for word in words for text in code) else set()


def _readings(text: str) -> set[str]:
    return readings(text[: 10 * LONGEST_TITLE]) if in_doubt(text) else {text}


def _pattern(name: str) -> str:
    """Only how the name begins and ends is kept, so that matching never backtracks far."""
    start, *middle, end = MARK.split(name)
    is_number = UNKNOWN not in name and not any(map(str.isalpha, "".join(middle)))
    return re.escape(start.strip()) + (r"[\W\de]*" if is_number else _ANY_NAME) + re.escape(end.strip())
