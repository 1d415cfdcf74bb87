"""The downloads, opened in a German LibreOffice, where 0.5 is not a number."""

import io
import os
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from tests.spreadsheets import xlsx_of

SOFFICE = shutil.which("soffice")
TABLE, OFFICE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office"))
GERMAN = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale"><value>de-DE</value></prop></item>
</oor:items>"""
COMMAS = b"a;b;Preis;Notiz\ntiger;lion;-2,5;=1+1\n"

pytestmark = pytest.mark.skipif(not SOFFICE, reason="LibreOffice is not on PATH")


def reopened(folder, files):
    """Each file's second row: a float for a number, and otherwise the text."""
    (folder / "profile/user").mkdir(parents=True, exist_ok=True)
    (folder / "profile/user/registrymodifications.xcu").write_text(GERMAN)
    command = [SOFFICE, f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    if all(name.endswith(".csv") for name in files):
        command.append(
            "--infilter=CSV:59,34,76"
        )  # semicolons, quotes and UTF-8; the language is the locale's
    for name, data in files.items():
        (folder / name).write_bytes(data)
    command += ["--convert-to", "fods", *files]
    subprocess.run(command, cwd=folder, env=os.environ | {"HOME": str(folder)}, check=True, timeout=300)
    rows = []
    for name in files:
        _, row, *_ = ElementTree.parse((folder / name).with_suffix(".fods")).iter(f"{TABLE}table-row")
        assert not any(cell.get(f"{TABLE}formula") for cell in row)
        cells = [(cell.get(f"{OFFICE}value"), "".join(cell.itertext()).strip()) for cell in row]
        rows.append([float(number) if number else text for number, text in cells if text])
    return rows


@pytest.fixture
def download(client):
    def download(page, data, kind):
        fields = {"rows" if page == "matrix" else page: (io.BytesIO(data), "mine"), "format": kind}
        return client.post(f"/{page}", data=fields, follow_redirects=True).data

    return download


def test_scores_in_csv_open_as_numbers(download, model, tmp_path):
    score = round(model.compare("tiger", "lion").score, 4)
    files = {
        "commas.csv": download("pairs", COMMAS, "csv"),
        "whole.csv": download("pairs", b"a;b\ntiger;lion\n", "csv"),
        "matrix.csv": download("matrix", b"tag;Anteil\ntiger;0,5\nlion;0,25\n", "csv"),
        "control.csv": b"a;b\ntiger;0.8125\n",
    }
    assert reopened(tmp_path, files) == [
        ["tiger", "lion", -2.5, "'=1+1", score],
        ["tiger", "lion", score],
        ["tiger", 1, score],
        ["tiger", "0.8125"],
    ]


def test_scores_in_workbooks_open_as_numbers_and_text_stays_text(download, model, tmp_path):
    score = round(model.compare("tiger", "lion").score, 4)
    book = xlsx_of(Meine=[["a", "b", "Preis", "Nr"], ["tiger", "lion", -2.5, "007"]])
    files = {
        f"{name}-{kind}.{kind}": download("pairs", data, kind)
        for name, data in [("book", book), ("text", b"a,b,note\ntiger,lion,=1+1\n")]
        for kind in ("xlsx", "ods")
    }
    expected = [["tiger", "lion", -2.5, "007", score]] * 2 + [["tiger", "lion", "=1+1", score]] * 2
    assert reopened(tmp_path, files) == expected
