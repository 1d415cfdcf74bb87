"""What a user gets from a wheel or a git address, away from the checkout."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import requests
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from tests.wikis import ORCHARD, dump_of

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGES = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
NEEDED = list(map(Requirement, PYPROJECT["project"]["dependencies"]))


def names(requirements):
    return {canonicalize_name(Requirement(str(requirement)).name) for requirement in requirements}


def imported():
    """The distributions that the product imports, late imports included."""
    modules = set()
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                modules.add(node.module)
    tops = {module.partition(".")[0] for module in modules} - {*sys.stdlib_module_names, *PACKAGES}
    distributions = packages_distributions()
    return names(distributions[top][0] for top in tops)


def test_the_dependencies_are_what_the_product_imports():
    extras = PYPROJECT["project"]["optional-dependencies"]
    assert imported() == names(NEEDED + extras["neural"] + extras["plot"])


def test_each_dependency_is_pinned_within_its_range_and_to_no_address():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = [
        re.fullmatch(r"([\w-]+)==([\w.]+)( ; [^/]+)?", line) for line in lines if not line.startswith("#")
    ]
    assert all(pins) and not any("://" in line for line in lines)
    for requirement in NEEDED:
        versions = [pin[2] for pin in pins if pin[1] == canonicalize_name(requirement.name)]
        assert versions and all(map(requirement.specifier.contains, versions)), (
            f"{requirement}: make requirements"
        )


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=outside(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def outside():
    """An installed copy compiles every kernel anew, which is quicker without the optimiser."""
    own = ("PYTHONPATH", "GIT_DIR")
    return {name: value for name, value in os.environ.items() if not name.startswith(own)} | {
        "NUMBA_OPT": "0"
    }


def install(folder, what):
    """Returns the command. uv does in seconds what takes pip a minute."""
    run(find_uv_bin(), "venv", "--python", sys.executable, "venv", cwd=folder)
    options = "--python", "venv", "--constraints", ROOT / "requirements.txt"
    run(find_uv_bin(), "pip", "install", *options, what, cwd=folder)
    return folder / "venv/bin/wikiwalk"


def product_files(folder):
    return {
        path.relative_to(folder): path.read_bytes()
        for package in PACKAGES
        for path in (folder / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def installed_files(command):
    [packages] = command.parents[1].glob("lib/*/site-packages")
    return product_files(packages)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("source")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md", ".gitignore":
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="module")
def command(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(find_uv_bin(), "build", "--python", sys.executable, "--out-dir", folder, source, cwd=folder)
    [wheel] = folder.glob("*.whl")
    return install(folder, wheel)


def test_the_wheel_holds_every_file(source, command):
    assert installed_files(command) == product_files(source)


def test_the_wheel_serves_the_sample(command, tmp_path):
    arguments = [command, "serve", "sample", "--model", "model", "--port", "0", "--workers", "1"]
    with subprocess.Popen(
        arguments, cwd=tmp_path, env=outside(), stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            said = ""
            while not (address := re.search(r"Serving on (\S+)", said)):
                line = server.stderr.readline()
                assert line, said
                said += line
            with requests.Session() as session:
                session.trust_env = False  # A proxy would not reach the loopback address.
                pair = {"a": "car", "b": "automobile"}
                answer = session.get(f"{address[1]}/api/v1/compare", params=pair, timeout=120).json()
                page = session.get(address[1], params=pair, timeout=120)
        finally:
            server.terminate()
    assert answer["rule"] == "synonym"
    assert page.ok and "automobile" in page.text


def test_a_plot_names_its_extra(command, tmp_path):
    (tmp_path / "gold.csv").write_text("a,b,score\ntiger,lion,9\ntiger,piano,1\n")
    arguments = [command, "evaluate", "gold.csv", "--plot", "plot.png"]
    done = subprocess.run(arguments, cwd=tmp_path, env=outside(), capture_output=True, text=True)
    assert done.returncode and "pip install '.[plot]'" in done.stderr


def test_the_wheel_builds_on_a_cluster(command, es_url, tmp_path):
    options = "--model", "model", "--es", es_url
    run(command, "build", dump_of(tmp_path / "dump.xml", ORCHARD), *options, cwd=tmp_path)
    answer = run(
        command, "compare", "apple", "fruit", "--method", "cascade", "--json", *options, cwd=tmp_path
    )
    assert json.loads(answer)["rule"] == "category"
    assert not (tmp_path / "model/store").exists()


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_git_address_installs_what_the_wheel_does(source, command, tmp_path):
    """The same files with the same dependencies need not be compiled and served a second time."""
    git = "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"
    for step in ["init"], ["add", "."], ["commit", "--message", "All"]:
        run(*git, *step, cwd=source)
    from_git = install(tmp_path, f"wikiwalk @ git+{source.as_uri()}")
    assert installed_files(from_git) == installed_files(command)
    assert '"title":"Tiger"' in run(from_git, "extract", "sample", cwd=tmp_path)
