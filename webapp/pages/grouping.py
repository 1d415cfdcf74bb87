"""Merging tags: the groups of a list, to review and download."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, takewhile
from typing import NamedTuple, get_args

from relatedness.model import Model
from relatedness.results import Grouped, Sameness
from relatedness.tables import Cell, Dialect, Table, with_labels
from webapp.api import answers, questions, schemas
from webapp.live import examples
from webapp.pages import forms
from webapp.pages.table_page import TablePage
from webapp.pages.uploads import Input

SHOWN_MERGES = 5000
_KINDS: tuple[Sameness, ...] = get_args(Sameness)  # the surest first


class Merge(NamedTuple):
    place: int  # of the term's first row
    name: str
    match: Sameness
    is_rejected: bool


@dataclass
class Review:
    table: Table
    proposed: list[Grouped]
    rejected: set[str]  # the terms that keep their own name

    @property
    def dialect(self) -> Dialect:
        return self.table.dialect

    @property
    def answer(self) -> schemas.Labels:
        return schemas.Labels(
            [
                Grouped(one.name, one.name, "self") if one.name in self.rejected else one
                for one in self.proposed
            ]
        )

    def download(self) -> Iterator[list[Cell]]:
        return with_labels(self.table, self.answer.terms)

    @property
    def terms(self) -> int:
        return len(set(self.table.given_terms))

    @property
    def kinds(self) -> dict[Sameness, int]:
        """How many distinct terms have each kind of match."""
        counts = Counter({one.name: one.match for one in self.proposed}.values())
        return {kind: counts[kind] for kind in reversed(_KINDS[1:]) if counts[kind]}

    def groups(self) -> list[tuple[str, list[Merge]]]:
        """Each label with its merges, those most in need of a look first, as far as the page shows them."""
        merges: dict[str, dict[str, Merge]] = defaultdict(dict)
        for place, one in enumerate(self.proposed):
            if one.match != "self":
                merges[one.label].setdefault(
                    one.name, Merge(place, one.name, one.match, one.name in self.rejected)
                )
        groups = [(label, sorted(own.values(), key=_doubt)) for label, own in merges.items()]
        groups.sort(key=lambda group: (_doubt(group[1][0]), group[0].casefold()))
        before = accumulate((len(own) for _, own in groups), initial=0)
        rooms = takewhile(lambda room: room > 0, (SHOWN_MERGES - count for count in before))
        return [(label, own[:room]) for (label, own), room in zip(groups, rooms, strict=False)]


def _doubt(merge: Merge) -> int:
    return -_KINDS.index(merge.match)


def review(model: Model, fields: forms.Fields, tables: dict[str, Table]) -> Review:
    """`apart` has the places of the rows whose merge was turned down."""
    table = tables["terms"]
    proposed = answers.group(
        model, questions.from_fields(schemas.GroupQuestion, {"terms": table.terms})
    ).terms
    apart = set(fields.get("apart", "").split(","))
    return Review(table, proposed, {one.name for place, one in enumerate(proposed) if str(place) in apart})


def example(model: Model) -> forms.Fields:
    """Some of the wiki's titles, each with its other names and as a tag."""
    titles = [title for pair in examples(model) for title in pair]
    terms = (
        term
        for title in titles
        for term in (title, title.lower().replace(" ", "-"), *model.concept(title, limit=1).redirects[:2])
    )
    return {"terms": "\n".join(dict.fromkeys(terms))} if titles else {}


PAGE = TablePage("group", [Input("terms", blanks=True)], review, example, other_fields=("apart",))
