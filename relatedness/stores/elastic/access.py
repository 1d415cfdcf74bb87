"""Where the cluster is and how to get in, from the user's address and environment alone.

No message here repeats what the user gave, since a mistyped address can hide a password anywhere.
"""

import math
import os
import re
import ssl
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote, urlsplit

from relatedness.errors import InputError

_PORTS = {"http": 80, "https": 443}
_NEXT_NODE = re.compile(r",\s*(?=https?://)")
_BAD_ADDRESS = (
    "The search cluster's address is not valid; write it like http://localhost:9200, and put any "
    "credentials in WIKIWALK_ES_USER and WIKIWALK_ES_PASSWORD."
)


@dataclass(frozen=True)
class Access:
    nodes: list[str]  # free of credentials, so fit to be shown
    credentials: dict[str, Any] = field(repr=False)  # as options of the client
    trust: dict[str, Any]  # likewise
    timeout: float

    @classmethod
    def read(cls, url: str) -> Access:
        """`url` names one node, or several with commas between them."""
        nodes, logins = zip(*map(_node, _NEXT_NODE.split(url.strip())), strict=True)
        if len({node.partition(":")[0] for node in nodes}) > 1:
            raise InputError("The search cluster's addresses mix http and https; use one of them for all.")
        login = next(filter(None, logins), None)
        trust = _trust() if nodes[0].startswith("https:") else {}
        return cls(list(dict.fromkeys(nodes)), _credentials(login), trust, _timeout())


def _node(url: str) -> tuple[str, tuple[str, str] | None]:
    """An address, and the user and password that it held."""
    try:
        parts = urlsplit(url)
        port = parts.port or _PORTS[parts.scheme]
    except ValueError, KeyError:
        raise InputError(_BAD_ADDRESS) from None
    host, path = parts.hostname or "", parts.path.rstrip("/")
    plain = re.fullmatch(r"[\w.:-]+", host) and re.fullmatch(r"[\w./%~-]*", path, re.ASCII)
    if parts.scheme not in _PORTS or not plain or parts.query or parts.fragment:
        raise InputError(_BAD_ADDRESS)
    login = (unquote(parts.username), unquote(parts.password or "")) if parts.username else None
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}:{port}{path}", login


def _credentials(login: tuple[str, str] | None) -> dict[str, Any]:
    key = os.environ.get("WIKIWALK_ES_API_KEY", "").strip()
    user, password = os.environ.get("WIKIWALK_ES_USER"), os.environ.get("WIKIWALK_ES_PASSWORD")
    if login is None and key:
        if not re.fullmatch(r"[!-~]+", key):
            raise InputError("WIKIWALK_ES_API_KEY is not an API key; give the key's `encoded` value.")
        return {"api_key": tuple(key.split(":", 1)) if ":" in key else key}
    if login is None and (user or password):
        if not (user and password):
            raise InputError("Only one of WIKIWALK_ES_USER and WIKIWALK_ES_PASSWORD is set; set both.")
        login = user, password
    if login and re.search(r"[\ud800-\udfff]", "".join(login)):  # The client's error would hold them.
        raise InputError("The search cluster's user or password is not UTF-8; give it in that encoding.")
    return {"basic_auth": login} if login else {}


def _trust() -> dict[str, Any]:
    """A fingerprint comes before a file, since the client takes only one of them."""
    if fingerprint := os.environ.get("WIKIWALK_ES_FINGERPRINT", "").strip():
        if not re.fullmatch(r"[0-9a-fA-F]{64}", fingerprint.replace(":", "")):
            raise InputError("WIKIWALK_ES_FINGERPRINT is not a SHA-256 fingerprint; give its 64 hex digits.")
        return {"ssl_assert_fingerprint": fingerprint}
    if path := os.environ.get("WIKIWALK_ES_CA_FILE"):
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(path)
        except OSError:
            raise InputError(
                f"Cannot read a certificate from {path}; set WIKIWALK_ES_CA_FILE to a PEM file."
            ) from None
        return {"ca_certs": path}
    return {}


def _timeout() -> float:
    try:
        seconds = float(os.environ.get("WIKIWALK_ES_TIMEOUT") or 20)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 86_400:
        raise InputError("WIKIWALK_ES_TIMEOUT is not a time; give a number of seconds, such as 20.")
    return seconds
