"""One route for each operation."""

from functools import partial

from flask import Blueprint, Response, request

from relatedness.errors import InputError
from webapp.api import answers, openapi, questions
from webapp.api.operations import OPERATIONS, ROOT, Operation
from webapp.exchange import as_json, model

blueprint = Blueprint("api", __name__, url_prefix=ROOT)

[_CONCEPT] = (operation for operation in OPERATIONS if operation.answer is answers.concept)


def _answer(operation: Operation, **path: str) -> Response:
    if operation.answer is answers.related_pages and _is_subpage(path["title"]):
        operation, path = _CONCEPT, {"title": f"{path['title']}/related"}
    if request.method == "POST":
        asked = questions.from_json(operation.question_type, _body())
    else:
        asked = questions.from_fields(operation.question_type, request.args.to_dict() | path)
    return as_json(operation.answer(model(), asked))


def _is_subpage(title: str) -> bool:
    """A wiki may have a page "Help/related". Its own address wins, unless a field says otherwise."""
    return not request.args.keys() & {"k", "unlinked"} and bool(model().senses(f"{title}/related"))


def _body() -> bytes:
    if request.args:
        raise InputError(f"A POST takes its fields from the body; move {', '.join(request.args)} there.")
    return request.get_data()


@blueprint.get("/openapi.json")
def specification() -> Response:
    return as_json(openapi.document(request.script_root))


for _operation in OPERATIONS:
    blueprint.add_url_rule(
        _operation.path.replace("{title}", "<title:title>"),
        _operation.name,
        partial(_answer, _operation),
        methods=_operation.verbs,
    )
