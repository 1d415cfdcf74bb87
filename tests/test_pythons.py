"""Wikitext reads the same on the newest Python, which the whole suite cannot run on yet."""

import subprocess
from pathlib import Path

from uv import find_uv_bin

from tests import conda

ROOT = Path(__file__).parents[1]
NEWEST = "3.15"
NEEDED = "indexed_bzip2", "msgspec", "mwxml", "pytest", "rapidfuzz", "regex", "xopen", "xxhash", "zstandard"


def run(*command):
    done = subprocess.run(list(map(str, command)), cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_parser_cases_pass(tmp_path):
    python, uv = tmp_path / "bin/python", find_uv_bin()
    prefix = conda.install(f"python-{NEWEST}", f"python {NEWEST}.*")
    run(uv, "venv", "--python", prefix / "bin/python", tmp_path)
    run(uv, "pip", "install", "--python", python, "--constraints", "requirements.txt", *NEEDED)
    assert run(python, "--version").startswith(f"Python {NEWEST}")
    cases = "tests/indexer/wikitext/test_cases.py"
    run(python, "-m", "pytest", "--noconftest", "-p", "no:cacheprovider", "--quiet", cases)
