"""One error shape: JSON under /api/v1, a page elsewhere."""

from flask import Flask, Response, g, make_response, render_template, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from relatedness.errors import InputError, NotFoundError, WikiWalkError
from webapp import limits
from webapp.api.operations import ROOT
from webapp.api.schemas import Failure, Problem
from webapp.exchange import as_json

_HTTP = {
    404: ("not_found", "There is nothing at this address; check its spelling."),
    405: ("method_not_allowed", "This address does not take that HTTP method; see the Allow header."),
    413: (
        "too_large",
        f"A request may hold {limits.BODY_BYTES >> 20} MiB; send it in parts, or use the command line.",
    ),
    500: ("internal", "The server failed on this request; its log has the details."),
}


def install(app: Flask) -> None:
    app.register_error_handler(WikiWalkError, _respond)
    app.register_error_handler(HTTPException, _respond)


def problem_of(error: WikiWalkError | HTTPException) -> Problem:
    match error:
        case NotFoundError():
            return Problem(404, "not_found", str(error))
        case limits.LimitError():
            return Problem(413, "too_large", str(error))
        case InputError():
            return Problem(400, "bad_input", str(error))
        case WikiWalkError():
            return Problem(503, "unavailable", str(error))
    status = error.code or 500
    code = "wrong_host" if status == 421 else "bad_input"
    return Problem(status, *_HTTP.get(status, (code, error.description or error.name)))


def _respond(error: WikiWalkError | HTTPException) -> Response:
    problem = problem_of(error)
    # A page would tell a foreign host the wiki's name.
    if request.path.startswith(ROOT) or problem.code == "wrong_host":
        response = as_json(Failure(problem))
    elif "form_with" in g:  # A page can ask to keep its form, even for a failure outside its route.
        response = make_response(g.form_with(problem))
    else:
        response = make_response(render_template("error.html", problem=problem))
    response.status_code = problem.status
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    if problem.status == 503:
        response.headers["Retry-After"] = "5"
    return response
