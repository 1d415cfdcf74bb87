"""Letting the pages of named sites read the API. Without `WIKIWALK_ORIGINS`, no other site may."""

import os
import re

from flask import Flask, Response, request

from relatedness.errors import InputError
from webapp.api.operations import ROOT

_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/?")
_USUAL_PORTS = {"http": "80", "https": "443"}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Content-Type",
    "Access-Control-Max-Age": "600",
}


def install(app: Flask) -> None:
    origins = frozenset(map(_origin, os.environ.get("WIKIWALK_ORIGINS", "").replace(",", " ").split()))

    def allow(response: Response) -> Response:
        if request.path.startswith(f"{ROOT}/"):
            response.vary.add("Origin")  # Also on a refusal, or a cache would give it to a named site.
            if request.origin in origins:
                response.access_control_allow_origin = request.origin
                response.headers.extend(_PREFLIGHT if request.method == "OPTIONS" else {})
        return response

    if origins:
        app.after_request(allow)


def _origin(listed: str) -> str:
    """As a browser sends it."""
    parts = _ORIGIN.fullmatch(listed.lower())
    if not parts:
        raise InputError(
            f"WIKIWALK_ORIGINS cannot hold {listed!r}; name each site in ASCII with its scheme, and with no "
            "path or wildcard, as in https://wiki.example.org."
        )
    scheme, host, port = parts.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")
