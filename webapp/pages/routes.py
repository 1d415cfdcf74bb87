"""The pages' addresses.

Scoring forms are posted, since a text may be long, and then sent on to an address if they fit in one.
"""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.wrappers import Response

from relatedness.errors import NotFoundError, WikiWalkError
from webapp import links
from webapp.api.openapi import FAILURES
from webapp.api.operations import ROOT
from webapp.exchange import model
from webapp.failures import problem_of
from webapp.live import examples
from webapp.pages import annotating, batches, browsing, comparing, forms, grouping
from webapp.pages import reference as api_reference

blueprint = Blueprint("pages", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def compare() -> ResponseReturnValue:
    fields = _fields(forms.COMPARE)
    if shared := _to_shared_address(fields):
        return shared
    view = partial(comparing.comparison, model(), fields) if "a" in fields and "b" in fields else None
    return _page("compare.html", view, fields=fields, examples=examples(model()))


@blueprint.get("/concepts", strict_slashes=False)
def search() -> ResponseReturnValue:
    query, category = (request.args.get(name, "").strip() for name in ("q", "category"))
    if category and not query:
        return redirect(url_for(".concept", title=browsing.category_title(model(), category)))
    exact = request.args.get("exact") == "true"
    typed = {"query": query, "category": category, "exact": exact}
    if not query:
        return _page("search.html", None, categories=model().top_categories(60), **typed)
    try:
        view = browsing.search(model(), query, category, exact, request.args.get("page", "1"))
    except WikiWalkError as error:
        meant = error.suggestions if isinstance(error, NotFoundError) else []
        return _failed("search.html", error, categories=meant, **typed)
    return render_template("search.html", view=view, problem=None, **typed)


@blueprint.get("/concepts/<title:title>")
def concept(title: str) -> ResponseReturnValue:
    try:
        view = browsing.concept(model(), title, request.args.get("page", "1"))
    except NotFoundError as error:
        hits = browsing.instead_of(model(), title, error)
        return render_template("error.html", problem=problem_of(error), hits=hits), 404
    if view.concept.title != title:
        return redirect(url_for(".concept", title=view.concept.title, via=title))
    nearest = browsing.nearest(model(), view.concept)
    return render_template("concept.html", view=view, nearest=nearest, asked_as=request.args.get("via"))


@blueprint.route("/annotate", methods=["GET", "POST"])
def annotate() -> ResponseReturnValue:
    fields = _fields(annotating.FIELDS)
    if shared := _to_shared_address(fields):
        return shared
    if "text" in fields:
        return _page(
            "annotate.html", partial(annotating.annotation, model(), fields), fields=fields, example=None
        )
    text = annotating.example(model(), examples(model()))
    example = text and links.address("pages.annotate", {"text": text})
    return _page("annotate.html", None, fields=fields, example=example)


batches.PAIRS.add_to(blueprint)
batches.MATRIX.add_to(blueprint)
grouping.PAGE.add_to(blueprint)


@blueprint.get("/api", strict_slashes=False)
def reference() -> ResponseReturnValue:
    entries = api_reference.entries(model(), request.host_url.rstrip("/"), request.script_root)
    settings = api_reference.settings()
    return render_template("reference.html", entries=entries, settings=settings, root=ROOT, failures=FAILURES)


def _fields(names: tuple[str, ...]) -> forms.Fields:
    return forms.kept((request.form if request.method == "POST" else request.args).to_dict(flat=False), names)


def _to_shared_address(fields: forms.Fields) -> Response | None:
    address = links.address(str(request.endpoint), fields) if request.method == "POST" else None
    return redirect(address, 303) if address else None


def _page(template: str, view: Callable[[], object] | None, **context: object) -> ResponseReturnValue:
    """A failure is shown under the form, which keeps what was typed."""
    try:
        return render_template(template, view=view and view(), problem=None, **context)
    except WikiWalkError as error:
        return _failed(template, error, **context)


def _failed(template: str, error: WikiWalkError, **context: object) -> ResponseReturnValue:
    problem = problem_of(error)
    return render_template(template, view=None, problem=problem, **context), problem.status
