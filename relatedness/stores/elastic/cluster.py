"""The official client, one a process, with its failures turned into WikiWalk's errors."""

import os
import re
from collections.abc import Callable
from typing import Any

import msgspec
import urllib3
from elastic_transport import (
    ApiResponse,
    ConnectionError,
    ConnectionTimeout,
    HttpHeaders,
    Serializer,
    TlsError,
    TransportError,
    Urllib3HttpNode,
)
from elasticsearch import ApiError, Elasticsearch

from relatedness.errors import StoreError
from relatedness.stores.elastic.access import Access
from relatedness.stores.elastic.replies import Cause, Refusal

_CONNECT_SECONDS = 3


class NoIndexError(StoreError):
    """The index that a request names does not exist."""


class TooLargeError(StoreError):
    """The server, or a proxy before it, takes no request of this size."""


class TransientError(StoreError):
    """The same request may succeed a moment later."""


class RequestTimeoutError(StoreError):
    """The request timed out. Only a caller with time to spare should send it again."""


class _PlainNode(Urllib3HttpNode):
    """Speaks what all the supported servers understand.

    The client asks for its own major version's media type and requires Elasticsearch's product
    header. Elasticsearch 8 refuses the first, and OpenSearch knows neither.
    """

    def perform_request(
        self,
        method: str,
        target: str,
        body: bytes | None = None,
        headers: HttpHeaders | None = None,
        request_timeout: Any = None,
    ) -> Any:
        plain = HttpHeaders(headers)
        plain["accept"] = "application/json"
        if kind := plain.get("content-type"):
            plain["content-type"] = "application/x-ndjson" if "ndjson" in kind else "application/json"
        if self.pool is None:
            # With a fingerprint, a node's first request fetches the certificates, and needs a plain timeout.
            super().perform_request("GET", "/", None, plain, _CONNECT_SECONDS)
        seconds = request_timeout if isinstance(request_timeout, int | float) else self.config.request_timeout
        # urllib3 also bounds each write by `connect`, and a busy server is slow to take a large body.
        large = body is not None and len(body) > 1 << 16
        limits: Any = urllib3.Timeout(connect=seconds if large else _CONNECT_SECONDS, read=seconds)
        response = super().perform_request(method, target, body, plain, limits)
        response.meta.headers["x-elastic-product"] = "Elasticsearch"
        return response


class _Undecoded(Serializer):
    """Leaves replies as bytes, for msgspec to check and decode in one pass."""

    mimetype = "application/json"

    def loads(self, data: bytes) -> bytes:
        return data

    def dumps(self, data: Any) -> bytes:
        return msgspec.json.encode(data)


class Cluster:
    def __init__(self, url: str) -> None:
        self._access = Access.read(url)
        self._clients: dict[int, Elasticsearch] = {}
        self.address = ", ".join(self._access.nodes)

    def ask[Reply](self, reply: type[Reply], request: Callable[[Elasticsearch], ApiResponse[Any]]) -> Reply:
        """Send one request. The client's own exceptions are dropped: they can quote credentials."""
        try:
            return msgspec.json.decode(request(self._client()).body, type=reply)
        except ApiError as error:
            raise self._refused(error.meta.status, error.body) from None
        except (ConnectionError, ConnectionTimeout) as error:
            raise self._unreachable(error) from None
        except TransportError, msgspec.DecodeError:
            raise self.unexpected_reply() from None

    def unexpected_reply(self) -> StoreError:
        return StoreError(
            f"The server at {self.address} does not answer like Elasticsearch or OpenSearch; "
            "check the address."
        )

    def failure(self, cause: Cause, status: int = 503) -> StoreError:
        """The error for a whole request or for one item of a batch."""
        name = f"The search cluster at {self.address}"
        if cause.root.type == "index_not_found_exception":
            return NoIndexError(f"{name} has lost the index in use; build the model again.")
        if status == 401:
            return StoreError(
                f"{name} did not accept the credentials; set WIKIWALK_ES_API_KEY, or WIKIWALK_ES_USER "
                "and WIKIWALK_ES_PASSWORD."
            )
        if cause.root.type == "security_exception" or (status == 403 and "block" not in cause.root.type):
            return StoreError(f"{name} denied access; give this user rights to the indices wikiwalk-*.")
        if status == 413:
            return TooLargeError(f"{name} refused a request as too large; raise its or its proxy's limit.")
        if status == 429:
            return TransientError(f"{name} is overloaded or full ({cause}); try again or give it more room.")
        if status >= 500:
            return TransientError(
                f"{name} gave no complete answer ({cause}); check its health and try again."
            )
        return StoreError(f"{name} refused a request ({cause}); check its version and settings.")

    def _unreachable(self, error: TransportError) -> StoreError:
        # One node's TLS failure says more than the next node's being down.
        for failure in error, *error.errors:
            if isinstance(failure, TlsError):
                return self._tls_failure(str(failure.message))
        if isinstance(error, ConnectionTimeout):
            return RequestTimeoutError(
                f"The search cluster at {self.address} did not answer in time; check that it is running, "
                "or raise WIKIWALK_ES_TIMEOUT."
            )
        return TransientError(
            f"Cannot reach the search cluster at {self.address}; start it, or correct the address."
        )

    def _tls_failure(self, reason: str) -> StoreError:
        pin = "set WIKIWALK_ES_FINGERPRINT to the SHA-256 fingerprint of its authority"
        if re.search("Hostname mismatch|IP address mismatch|doesn't match", reason):
            remedy = "check that it speaks https under that name"
        elif re.search("has expired|not yet valid", reason):
            remedy = "renew its certificate, or correct this machine's clock"
        elif not re.search("CERTIFICATE_VERIFY_FAILED|Fingerprints did not match", reason):
            remedy = "check that it speaks https on that port"
        elif "ssl_assert_fingerprint" in self._access.trust:
            remedy = "check that WIKIWALK_ES_FINGERPRINT is that of its authority"
        elif "ca_certs" in self._access.trust:
            remedy = f"WIKIWALK_ES_CA_FILE did not verify it, so {pin}"
        else:
            remedy = f"set WIKIWALK_ES_CA_FILE to its authority's file, or {pin}"
        return StoreError(
            f"Cannot make a trusted TLS connection to the search cluster at {self.address} "
            f"({reason.rstrip('.')}); {remedy}."
        )

    def _refused(self, status: int, body: bytes | str) -> StoreError:
        try:
            return self.failure(msgspec.json.decode(body, type=Refusal).error, status)
        except msgspec.DecodeError:
            if status in (401, 403, 413, 429) or status >= 500:
                return self.failure(Cause(f"HTTP {status}"), status)
            return self.unexpected_reply()

    def _client(self) -> Elasticsearch:
        """A forked worker must not share its parent's connections."""
        if client := self._clients.get(os.getpid()):
            return client
        access = self._access
        client = Elasticsearch(
            access.nodes,
            node_class=_PlainNode,
            serializers={_Undecoded.mimetype: _Undecoded()},
            request_timeout=access.timeout,
            connections_per_node=32,
            max_retries=len(access.nodes) - 1,  # Each node once; `retries` does the waiting.
            retry_on_timeout=True,
            **access.credentials,
            **access.trust,
        )
        return self._clients.setdefault(os.getpid(), client)
