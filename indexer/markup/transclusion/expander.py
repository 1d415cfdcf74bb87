"""Wikitext with its templates filled in."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from indexer.dump.site import Site
from indexer.markup.redirects import RedirectReader
from indexer.markup.titles import LONGEST_TITLE, Namespace, Title, TitleRules
from indexer.markup.transclusion import doubt
from indexer.markup.transclusion.doubt import UNKNOWN, in_doubt
from indexer.markup.transclusion.functions import call_function, is_function, items_of
from indexer.markup.transclusion.library import Library
from indexer.markup.transclusion.syntax import Call, Part, parse, replaced
from indexer.markup.transclusion.variables import PAGE_VARIABLES, page_variables, site_variables

SUBSTITUTION = re.compile(r"(?i)\A(?:safesubst|subst|msg|raw):\s*")
SECTION_FUNCTIONS = "#lst", "#lsth", "#lstx", "#section", "#section-h", "#section-x"

_MESSAGE_PARAMETER = re.compile(r"\$([1-9])")
_MOST_CANDIDATES = 500


class TooComplexError(Exception):
    """The page expands too far to be followed."""


@dataclass
class Source:
    """A page that another takes in."""

    titles: tuple[Title, ...]  # of the redirects that led to it, and last its own
    text: str
    lacking: bool = False  # The redirects lead to no page.

    @cached_property
    def body(self) -> Part:
        return parse(self.text, transcluded=True)


class Expander:
    """What all expansions on one wiki share."""

    def __init__(self, library: Library, site: Site) -> None:
        self.titles = TitleRules(site)
        self.library = library
        self.variables = site_variables(site)
        self.source = lru_cache(2048)(self._source)
        self.named = lru_cache(20_000)(self._named)
        self._redirects = RedirectReader(site)

    def _named(self, name: str) -> Title | None:
        """The page that {{name}} takes in. None if no page can have that name."""
        if not self.titles.target(name)[1]:
            return None
        title = self.titles.split(name.removeprefix(":"))
        is_template = title.namespace == Namespace.MAIN and not name.startswith(":")
        return Title(Namespace.TEMPLATE, title.name) if is_template else title

    def _source(self, title: Title) -> Source | None:
        """Redirects are followed. None if the dump lacks the page."""
        seen: dict[Title, None] = {}
        while title not in seen:
            seen[title] = None
            copies = self.library.copies(title)
            if not copies and ":" in title.name:  # A prefix that is not known may be an alias of Template.
                title = Title(Namespace.TEMPLATE, self.titles.normalise(title.name.partition(":")[2]))
                copies = self.library.copies(title)
            if not copies:
                return Source(tuple(seen), "", lacking=True) if len(seen) > 1 else None
            page = copies[0]
            # A template that opens with a category's soft redirect wraps it, and is no redirect itself.
            is_wrapper = page.text.lstrip().startswith("{{")
            redirect = None if is_wrapper else self._redirects.read(title.name, page.text, page.redirect)
            if not redirect:
                return Source((*seen, title), page.text)
            title = self.titles.split(redirect.target)
        return Source(tuple(seen), "")


class Run:
    """One expansion. Where the outcome is in doubt it holds every candidate, unless a subclass decides."""

    # MediaWiki's own limits are of this order.
    most_nodes = 2_000_000
    most_characters = 200_000_000

    def __init__(self, expander: Expander, page: Title) -> None:
        self.expander = expander
        self.titles = expander.titles
        self.page = page
        self.nodes = self.characters = 0
        self.missing: set[Title] = set()  # pages that it takes in, and that the dump lacks
        self.modules: set[Title] = set()  # the Lua that it runs

    @cached_property
    def _variables(self) -> dict[str, str]:
        return page_variables(self.page, self.titles)

    def page_variable(self, name: str) -> str:
        return self._variables[name]

    def one_of(self, texts: Sequence[str]) -> str:
        return doubt.one_of(texts)

    def untold(self, arguments: Sequence[str]) -> str:
        """What a function or template that cannot be run makes of its arguments."""
        return doubt.any_of(arguments)

    def invoked(self, arguments: Sequence[str], outermost: bool) -> str:
        """The same for Lua, which the outermost frame or another runs."""
        return self.untold(arguments)

    def exists(self, title: str) -> bool | None:
        return None  # The dump may be a part of the wiki.

    def unbound(self, name: str, default: str | None) -> str:
        """A parameter that the outermost frame was not given."""
        return _unfilled(name, default)

    def written(self, arguments: Sequence[Argument]) -> None:
        """Told of each call in the outermost frame."""

    def called(self, titles: Sequence[Title], frame: Frame) -> None:
        """Told of each template, under all the titles that led to it."""

    def candidates(self, name: str) -> Iterable[str]:
        """What a template may be called whose name is in doubt."""
        for reading in sorted(doubt.readings(name)):
            if not in_doubt(reading):
                yield reading
                continue
            start, *choices, end = doubt.MARK.split(reading)
            yield from (start + choice + end for choice in dict.fromkeys([*choices, ""]))
            if (start + end).strip(": ") and (title := self.expander.named(f"{start}x")):
                fitting = self.expander.library.fitting(title.namespace, title.name[:-1], end)
                if len(fitting) > _MOST_CANDIDATES:
                    raise TooComplexError
                yield from (":" + self.titles.prefixed(*one) for one in fitting)


class Argument:
    __slots__ = ("_frame", "_part", "_value", "_written_name", "name")

    def __init__(self, part: Part, frame: Frame) -> None:
        self._part, self._frame = part, frame
        self._written_name = frame.expand(part.name) if part.name else None
        self._value: str | None = None
        self.name = self._written_name and self._written_name.strip()

    @property
    def value(self) -> str:
        if self._value is None:
            self._value = self._frame.expand(self._part)
        return self._value if self.name is None else self._value.strip()

    @property
    def text(self) -> str:
        return (self.value if self.name is None else f"{self._written_name}={self.value}").strip()

    def text_with(self, variable: str, item: str) -> str:
        self._frame.run.nodes += self._part.size()
        return Argument(replaced(self._part, variable, item[:LONGEST_TITLE]), self._frame).text


class Frame:
    """A page or template, with the arguments that it was given."""

    def __init__(self, run: Run, arguments: Sequence[Argument] = (), callers: tuple[Title, ...] = ()) -> None:
        self.run = run
        self._callers = callers
        self.arguments: dict[str, Argument] = {}
        position = 0
        for argument in arguments:
            position += argument.name is None
            self.arguments[str(position) if argument.name is None else argument.name] = argument

    def given(self, name: str | None, value: str) -> Argument:
        return Argument(Part([value], None if name is None else Part([name])), self)

    def expand(self, part: Part) -> str:
        run = self.run
        run.nodes += len(part.nodes) + 1
        if len(part.nodes) == 1 and isinstance(part.nodes[0], str):  # as most arguments are
            run.characters += len(part.nodes[0])
            return part.nodes[0]
        pieces = []
        for node in part.nodes:
            if run.nodes > run.most_nodes or run.characters > run.most_characters:
                raise TooComplexError
            if isinstance(node, str):
                pieces.append(node)
            elif isinstance(node, Part):
                pieces.append(self.expand(node))
            else:
                run.nodes += len(node.parts)
                name, *rest = [Argument(each, self) for each in node.parts]
                if not isinstance(node, Call):
                    pieces.append(self._parameter(name.text, rest))
                elif node.body:
                    pieces.append(Frame(run, rest, (*self._callers, run.page)).expand(node.body))
                else:
                    pieces.append(self._call(name.text, rest))
                if not self._callers:
                    run.written([name, *rest])
            run.characters += len(pieces[-1])
        return "".join(pieces)

    def _parameter(self, name: str, defaults: list[Argument]) -> str:
        if name in self.arguments:
            return self.arguments[name].value
        default = defaults[0].text if defaults else None
        value = _unfilled(name, default) if self._callers else self.run.unbound(name, default)
        if self.arguments and (in_doubt(name) or self._has_doubtful_names):
            return self.run.one_of([*(argument.value for argument in self.arguments.values()), value])
        return value

    @cached_property
    def _has_doubtful_names(self) -> bool:
        return any(map(in_doubt, self.arguments))

    def _call(self, name: str, arguments: list[Argument]) -> str:
        run, name = self.run, SUBSTITUTION.sub("", name)
        if not arguments and name in PAGE_VARIABLES:
            return run.page_variable(name)
        if not arguments and name in run.expander.variables:
            return run.expander.variables[name]
        function, colon, first = name.partition(":")
        if colon and (is_function(function) or function in run.expander.variables):
            return self._function(function, first.strip(), arguments)
        return self._transclude(name, arguments)

    def _function(self, name: str, first: str, arguments: list[Argument]) -> str:
        run, lower = self.run, name.lower()
        if (value := call_function(name, first, arguments, run)) is not None:
            return value
        if lower == "#invoke":
            run.modules.add(Title(Namespace.MODULE, run.titles.normalise(first[:LONGEST_TITLE])))
            # Lua can also read the arguments of the template that runs it.
            given = [argument.value.strip() for argument in (*arguments[1:], *self.arguments.values())]
            return run.invoked(given, outermost=not self._callers)
        if lower in SECTION_FUNCTIONS:
            return run.untold([self._transclude(first if first.startswith("/") else f":{first}", [])])
        if lower == "int":
            return self._message(first, arguments)
        if lower == "#arraymaptemplate" and arguments:
            items = items_of(first, arguments[1].text if arguments[1:] else ",")
            return ", ".join(self._transclude(arguments[0].text, [self.given(None, item)]) for item in items)
        # Queries fill a template with their results: {{#ask:…|template=Row}}.
        texts = [first, *(argument.text for argument in arguments)]
        for option, _, template in [text.partition("=") for text in texts]:
            if option.strip().lower().endswith("template") and template.strip():
                texts.append(self._transclude(template.strip(), [self.given(UNKNOWN, UNKNOWN)]))
        return run.untold(texts)

    def _message(self, name: str, arguments: list[Argument]) -> str:
        """{{int:name}} shows MediaWiki:Name, or its translation into the reader's language."""
        texts, library = [argument.text for argument in arguments], self.run.expander.library
        title = Title(Namespace.MESSAGE, self.run.titles.normalise(name[:LONGEST_TITLE]))
        start, *rest = doubt.MARK.split(title.name)
        fitting = library.fitting(title.namespace, start if rest else f"{start}/", "")
        for one in title, *fitting:
            if one not in self._callers and (source := self.run.expander.source(one)):
                self.run.nodes += len(source.text)
                body = parse(_MESSAGE_PARAMETER.sub(r"{{{\1}}}", source.text), transcluded=True)
                texts.append(Frame(self.run, arguments, (*self._callers, one)).expand(body))
        return self.run.untold(texts)

    def _transclude(self, name: str, arguments: list[Argument]) -> str:
        run = self.run
        if name.startswith("/"):
            name = f":{run.page_variable('FULLPAGENAME')}{name}"
        if in_doubt(name):
            # Guesses that name no page are not reported as missing.
            names = dict.fromkeys(run.candidates(name[: 10 * LONGEST_TITLE]))
            run.nodes += len(names)
            titles = [title for title in map(run.expander.named, names) if title]
            texts = [self._fill(title, arguments) for title in titles if run.expander.source(title)]
            if doubt.UNKNOWN in name or len(texts) < len(names):
                texts.append(run.untold([argument.text for argument in arguments]))
            if not any(map(run.expander.source, titles)):
                run.missing.update(titles[:1])
            return run.one_of(texts or [""])
        if wanted := run.expander.named(name):
            return self._fill(wanted, arguments)
        return "{{" + "|".join([name, *(argument.text for argument in arguments)]) + "}}"  # shown as written

    def _fill(self, wanted: Title, arguments: list[Argument]) -> str:
        run, source = self.run, self.run.expander.source(wanted)
        titles = source.titles if source else (wanted,)
        frame = Frame(run, arguments, (*self._callers, titles[-1]))
        run.called(titles, frame)
        if source and not source.lacking:
            return "" if titles[-1] in self._callers else frame.expand(source.body)
        run.missing.add(wanted)
        return run.untold([argument.text for argument in arguments])


def _unfilled(name: str, default: str | None) -> str:
    return "{{{" + name + "}}}" if default is None else default
