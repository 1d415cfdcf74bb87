"""What a route takes from the current request, and gives back."""

import msgspec
from flask import Response, current_app, g

from relatedness.model import Model

LIVE_MODEL = "wikiwalk"


def model() -> Model:
    """One model for the whole request, even if a rebuild lands meanwhile."""
    if "model" not in g:
        g.model = current_app.extensions[LIVE_MODEL].current()
    served: Model = g.model
    return served


def as_json(answer: object) -> Response:
    return Response(msgspec.json.encode(answer) + b"\n", content_type="application/json")
