"""Addresses, credentials and TLS."""

import hashlib
import logging
import ssl
import traceback
from base64 import b64encode
from datetime import datetime

import pytest
import trustme
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization

import relatedness
from relatedness import InputError, ModelError, StoreError
from relatedness.stores.elastic.access import Access
from tests.relatedness.stores.proxy import Proxy

SECRET = "s3cr3t"
ENCODED = b64encode(f"ann:{SECRET}".encode()).decode()


@pytest.fixture
def environment(proxy, tls_proxy, monkeypatch):
    """Free of the real server's credentials, which the proxies have read by now."""
    for name in ["API_KEY", "USER", "PASSWORD", "CA_FILE", "FINGERPRINT", "TIMEOUT"]:
        monkeypatch.delenv(f"WIKIWALK_ES_{name}", raising=False)

    def put(**values):
        for name, value in values.items():
            monkeypatch.setenv(f"WIKIWALK_ES_{name}", str(value))

    return put


@pytest.fixture(scope="module")
def authority():
    return trustme.CA()


@pytest.fixture(scope="module")
def serve_tls(es_url):
    """Starts proxies that present their authority's certificate too, as Elasticsearch does."""
    proxies = []

    def start(authority, **validity):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        certificate = authority.issue_cert("127.0.0.1", **validity)
        chain = certificate.private_key_and_cert_chain_pem.bytes() + authority.cert_pem.bytes()
        with trustme.Blob(chain).tempfile() as path:
            context.load_cert_chain(path)
        proxies.append(Proxy(es_url, context))
        return proxies[-1]

    yield start
    for proxy in proxies:
        proxy.stop()


@pytest.fixture
def tls_proxy(serve_tls, authority):
    return serve_tls(authority)


def fingerprint(authority):
    return hashlib.sha256(ssl.PEM_cert_to_DER_cert(authority.cert_pem.bytes().decode())).digest()


def authority_without_key_usage():
    """Like those that Elasticsearch made before 2025."""
    model = trustme.CA()
    key = serialization.load_pem_private_key(model.private_key_pem.bytes(), None)
    old = x509.load_pem_x509_certificate(model.cert_pem.bytes())
    builder = x509.CertificateBuilder(
        old.issuer, old.subject, old.public_key(), 1, old.not_valid_before_utc, old.not_valid_after_utc
    )
    builder = builder.add_extension(x509.BasicConstraints(ca=True, path_length=None), critical=True)
    builder = builder.add_extension(
        x509.SubjectKeyIdentifier.from_public_key(old.public_key()), critical=False
    )
    pem = builder.sign(key, hashes.SHA256()).public_bytes(serialization.Encoding.PEM)
    return trustme.CA.from_pem(pem, model.private_key_pem.bytes())


@pytest.mark.parametrize(
    ("url", "nodes"),
    [
        ("https://search.example", ["https://search.example:443"]),
        (" http://[::1]:9200/es/ ", ["http://[::1]:9200/es"]),
        ("http://ann:a,b@one:1,http://two:2, http://two:2", ["http://one:1", "http://two:2"]),
    ],
)
def test_addresses(url, nodes):
    assert Access.read(url).nodes == nodes


@pytest.mark.parametrize(
    ("url", "variables"),
    [
        (f"ann:{SECRET}@localhost:9200", {}),
        (f"http://ann:{SECRET}/x@localhost", {}),
        (f"http://ann:1/{SECRET}@localhost", {}),
        (f"http://localhost?key={SECRET}", {}),
        ("ftp://localhost:21", {}),
        ("http://", {}),
        ("http://one,https://two", {}),
        ("http://localhost", {"API_KEY": f"{SECRET}\nmore"}),
        ("http://localhost", {"PASSWORD": SECRET}),
        ("http://localhost", {"TIMEOUT": "soon"}),
        ("http://localhost", {"USER": "ann", "PASSWORD": f"{SECRET}\udce9"}),
        ("https://localhost", {"CA_FILE": __file__}),
        ("https://localhost", {"FINGERPRINT": SECRET}),
    ],
)
def test_a_bad_setting_is_refused_without_quoting_it(environment, url, variables):
    environment(**variables)
    with pytest.raises(InputError) as caught:
        Access.read(url)
    assert SECRET not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    ("login", "variables", "header"),
    [
        ("", {"API_KEY": ENCODED}, f"ApiKey {ENCODED}"),
        ("", {"API_KEY": f"ann:{SECRET}"}, f"ApiKey {ENCODED}"),
        ("", {"USER": "ann", "PASSWORD": SECRET}, f"Basic {ENCODED}"),
        (f"%61nn:{SECRET}@", {}, f"Basic {ENCODED}"),
    ],
)
def test_credentials_reach_the_server_and_nothing_else(
    proxy, elastic_folder, environment, caplog, login, variables, header
):
    caplog.set_level(logging.DEBUG)
    environment(**variables)
    model = relatedness.load(elastic_folder, proxy.url.replace("//", f"//{login}"))
    assert model.resolve(["NYC"]) == ["New York City"]
    assert {request.headers["authorization"] for request in proxy.requests} == {header}
    refusal = f'{{"error": {{"type": "security_exception", "reason": "bad {header}"}}}}'.encode()
    logged = caplog.text
    for status, message in [(401, "did not accept the credentials"), (403, "denied access")]:
        proxy.filter = lambda request, forward, status=status: (status, refusal)
        with pytest.raises(StoreError, match=message) as caught:
            model.check()
        logged += "".join(traceback.format_exception(caught.value))
    assert proxy.url in logged
    assert SECRET not in logged
    assert ENCODED not in logged


def test_requests_are_plain_json(proxy, elastic_folder):
    relatedness.load(elastic_folder, proxy.url).compare("tiger", "cat")
    kinds = {request.headers.get(name) for request in proxy.requests for name in ["accept", "content-type"]}
    assert kinds - {None} == {"application/json", "application/x-ndjson"}


def test_tls_needs_a_trusted_certificate_for_the_right_name(
    tls_proxy, authority, elastic_folder, environment, tmp_path
):
    with pytest.raises(StoreError, match=r"certificate verify failed.*; set WIKIWALK_ES_CA_FILE"):
        relatedness.load(elastic_folder, tls_proxy.url).check()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    environment(CA_FILE=tmp_path / "ca.pem")
    with pytest.raises(StoreError, match="under that name"):
        relatedness.load(elastic_folder, tls_proxy.url.replace("127.0.0.1", "localhost")).check()
    assert tls_proxy.requests == []
    assert relatedness.load(elastic_folder, tls_proxy.url).resolve(["NYC"]) == ["New York City"]


@pytest.mark.parametrize("written", [bytes.hex, lambda digest: digest.hex(":").upper()])
def test_a_fingerprint_stands_in_for_the_authoritys_file(
    tls_proxy, authority, elastic_folder, environment, written
):
    environment(FINGERPRINT=written(fingerprint(trustme.CA())), API_KEY=ENCODED)
    with pytest.raises(StoreError, match=r"did not match.*; check that WIKIWALK_ES_FINGERPRINT"):
        relatedness.load(elastic_folder, tls_proxy.url).check()
    assert tls_proxy.requests == []
    environment(FINGERPRINT=written(fingerprint(authority)))
    assert relatedness.load(elastic_folder, tls_proxy.url).resolve(["NYC"]) == ["New York City"]
    assert {request.headers["authorization"] for request in tls_proxy.requests} == {f"ApiKey {ENCODED}"}


def test_an_old_authority_is_explained_and_works_by_its_fingerprint(
    serve_tls, elastic_folder, environment, tmp_path
):
    old = authority_without_key_usage()
    url = serve_tls(old).url
    old.cert_pem.write_to_path(tmp_path / "ca.pem")
    environment(CA_FILE=tmp_path / "ca.pem")
    with pytest.raises(StoreError, match=r"key usage extension.* set WIKIWALK_ES_FINGERPRINT") as caught:
        relatedness.load(elastic_folder, url).check()
    assert "set WIKIWALK_ES_CA_FILE" not in str(caught.value)
    environment(FINGERPRINT=fingerprint(old).hex())
    assert relatedness.load(elastic_folder, url).resolve(["NYC"]) == ["New York City"]


def test_each_tls_failure_has_its_own_remedy(serve_tls, proxy, authority, elastic_folder, environment):
    environment(FINGERPRINT=fingerprint(authority).hex())
    expired = serve_tls(authority, not_after=datetime(2020, 1, 1))
    dead = serve_tls(authority)
    dead.stop()
    for url, message in [
        (expired.url, "has expired.*; renew its certificate"),
        (f"{expired.url}, {dead.url}", "has expired"),
        (f"{dead.url}, {expired.url}", "has expired"),
        (dead.url, "Cannot reach"),
        (proxy.url.replace("http:", "https:"), r"\[SSL.*; check that it speaks https on that port"),
    ]:
        with pytest.raises(StoreError, match=message):
            relatedness.load(elastic_folder, url).check()


def test_the_address_comes_from_the_user_alone(elastic_folder, es_url):
    assert (
        Access.read(es_url).nodes[0].partition("//")[2] not in (elastic_folder / "manifest.json").read_text()
    )
    with pytest.raises(ModelError, match="--es or WIKIWALK_ES_URL"):
        relatedness.load(elastic_folder)
