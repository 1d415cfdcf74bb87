"""Small templates and parser functions as a reader sees them, within a budget for each page."""

from collections.abc import Mapping, Sequence

from indexer.markup.titles import LONGEST_TITLE, Title
from indexer.markup.transclusion.doubt import UNKNOWN, in_doubt
from indexer.markup.transclusion.expander import Expander, Frame, Run, TooComplexError
from indexer.markup.transclusion.syntax import Part


class Rendering(Run):
    """A choice that cannot be made takes its default."""

    def __init__(self, expander: Expander, page: Title, length: int) -> None:
        """The budget grows with the page's `length`, so that reading stays linear."""
        super().__init__(expander, page)
        self.most_nodes = 30_000 + 10 * length
        self.most_characters = 500_000 + 50 * length
        self.uses_of_name = 0  # An outcome that used none holds for other pages of the namespace too.

    def render(self, body: Part, arguments: Mapping[str, str]) -> str | None:
        """None once the budget is spent."""
        page = Frame(self)
        try:
            return Frame(self, [page.given(*argument) for argument in arguments.items()]).expand(body)
        except TooComplexError, RecursionError:
            return None

    def page_variable(self, name: str) -> str:
        self.uses_of_name += "PAGENAME" in name
        return super().page_variable(name)

    def one_of(self, texts: Sequence[str]) -> str:
        return texts[-1]

    def untold(self, arguments: Sequence[str]) -> str:
        return UNKNOWN

    def exists(self, title: str) -> bool | None:
        return not in_doubt(title) and self.titles.split(title[:LONGEST_TITLE]) in self.expander.library

    def candidates(self, name: str) -> list[str]:
        return []
