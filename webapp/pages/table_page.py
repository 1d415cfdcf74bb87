"""A page that takes lists or tables, shows a result, and offers it as a download."""

import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from flask import Blueprint, Response, g, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from relatedness.errors import InputError
from relatedness.model import Model
from relatedness.tables import Cell, Dialect, Table, file_bytes
from webapp import limits, links
from webapp.api.schemas import Problem
from webapp.exchange import as_json, model
from webapp.failures import problem_of
from webapp.pages import forms
from webapp.pages.uploads import Input, Reading

_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "ods": "application/vnd.oasis.opendocument.spreadsheet",
}


class View(Protocol):
    @property
    def answer(self) -> object:
        """The JSON twin."""

    @property
    def dialect(self) -> Dialect: ...

    def download(self) -> Iterable[Iterable[Cell]]: ...


@dataclass(frozen=True)
class TablePage:
    name: str  # of its address, endpoint and template
    inputs: Sequence[Input]
    view: Callable[
        [Model, forms.Fields, dict[str, Table]], View
    ]  # It gets the tables by their inputs' names.
    example: Callable[[Model], forms.Fields]
    other_fields: tuple[str, ...] = ()

    def add_to(self, blueprint: Blueprint) -> None:
        def prepare() -> None:
            if request.endpoint == f"{blueprint.name}.{self.name}":
                request.max_content_length = request.max_form_memory_size = limits.FORM_BYTES
                g.form_with = self._form_with

        blueprint.before_app_request(prepare)  # ahead of the meter, which reads the body
        blueprint.add_url_rule(f"/{self.name}", self.name, self._respond, methods=["GET", "POST"])

    def _respond(self) -> ResponseReturnValue:
        fields, refusals = self._fields()
        posted = request.method == "POST"
        if posted and fields and not refusals and (shared := links.address(str(request.endpoint), fields)):
            return redirect(shared, 303)
        wanted = fields.pop("format", None)
        if not (fields or posted):
            return self._render(fields)
        g.readings = {one.name: refusals.get(one.name) or one.read(fields) for one in self.inputs}
        if error := next((reading.error for reading in g.readings.values() if reading.error), None):
            return self._render(fields, problem=problem_of(error)), problem_of(error).status
        view = self.view(model(), fields, {name: one.table for name, one in g.readings.items() if one.table})
        if wanted == "json":
            return as_json(view.answer)
        return self._download(view, wanted) if wanted in _MEDIA_TYPES else self._render(fields, view)

    def _fields(self) -> tuple[forms.Fields, dict[str, Reading]]:
        """The form as it now stands, and the uploads that it could not keep."""
        sent = (request.form if request.method == "POST" else request.args).to_dict(flat=False)
        names = (*(key for one in self.inputs for key in one.keys), *self.other_fields, "format")
        fields, refusals = forms.kept(sent, names), {}
        for one in self.inputs:
            try:
                fields = one.received(fields, sent, request.files.get(one.name))
            except InputError as error:
                fields, refusals[one.name] = one.received(fields, sent, None), Reading(error=error)
        return fields, refusals

    def _form_with(self, problem: Problem) -> str:
        try:
            fields, _ = self._fields()
        except RequestEntityTooLarge:
            fields = {}
        return self._render(fields, problem=problem)

    def _render(self, fields: forms.Fields, view: View | None = None, problem: Problem | None = None) -> str:
        unused = {key for one in self.inputs for key in one.unused(fields)}
        return render_template(
            f"{self.name}.html",
            fields=fields,
            shown={key: value for key, value in fields.items() if key not in unused},
            inputs={one.name: one for one in self.inputs},
            readings=g.get("readings") or {one.name: Reading() for one in self.inputs},
            view=view,
            problem=problem,
            example={} if problem else self.example(model()),
        )

    def _download(self, view: View, kind: str) -> Response:
        data = file_bytes(view.download(), view.dialect._replace(kind=kind))
        # A spreadsheet would not look for tabs in a .csv file.
        name = f"wikiwalk-{self.name}.{'tsv' if (kind, view.dialect.delimiter) == ('csv', chr(9)) else kind}"
        return send_file(io.BytesIO(data), _MEDIA_TYPES[kind], as_attachment=True, download_name=name)
