"""The manual says what the program does."""

import doctest
import hashlib
import os
import re
import subprocess
import sys
import zipfile
from importlib import import_module
from importlib.util import find_spec

import pytest

from docs.generate import command_reference, picture
from docs.man import man_page
from smartcli.readers.column_names import roles_of
from smartcli.readers.columns import ROLES
from tests.support import ROOT, TIMEOUT, posix_only, require

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_command_reference_is_current_and_has_examples():
    assert page("commands.md") == command_reference(), "run python -m docs.generate"
    assert page("commands.md").count("Usage:") == page("commands.md").count("Examples:") > 12


@posix_only
def test_the_picture_is_current():
    assert page("mastermind.svg") == picture(), "run python -m docs.generate"


def test_the_man_page_is_current_and_has_every_option():
    man = (ROOT / "data/share/man/man1/smartcli.1").read_text(encoding="utf-8")
    assert man == man_page(), "run python -m docs.generate"
    options = set(re.findall(r"--[a-z-]+", page("commands.md")))
    assert options <= set(re.findall(r"--[a-z-]+", man.replace("\\-", "-")))


@posix_only
def test_the_man_page_is_clean():
    require("mandoc")
    lint = ["mandoc", "-Tlint", ROOT / "data/share/man/man1/smartcli.1"]
    assert subprocess.run(lint, capture_output=True, timeout=TIMEOUT).stdout == b""


@pytest.mark.skipif(not find_spec("flit_core"), reason="needs flit_core, from the test extra")
def test_the_wheel_has_the_man_page_and_the_solvers_data(tmp_path):
    build = "import sys, flit_core.buildapi as api; api.build_wheel(sys.argv[1])"
    subprocess.run([sys.executable, "-c", build, tmp_path], cwd=ROOT, check=True, timeout=TIMEOUT)
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        names = "\n".join(wheel.namelist())
    for name in ".data/data/share/man/man1/smartcli.1", "book.txt", "slopes.txt", "smartcli.ps1":
        assert name in names


SAMPLES = [
    sample
    for path in PAGES
    for block in re.findall(r"```console\n(.*?)```", path.read_text(encoding="utf-8"), re.DOTALL)
    for sample in re.findall(
        r"^\$ (.*(?:smartcli|rank.py).*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE
    )
]


@posix_only
@pytest.mark.parametrize(("line", "shown"), SAMPLES, ids=[line for line, _ in SAMPLES])
def test_the_samples_are_what_the_program_prints(line, shown, on_path):
    if "jq" in line:
        require("jq")
    done = subprocess.run(
        f"{{ {line}; }} </dev/null 2>&1",
        shell=True,
        cwd=ROOT,
        capture_output=True,
        timeout=TIMEOUT,
        env=os.environ | on_path,
    )
    bots_time = re.compile(r" +\d+\.\d{3}(?= s in all|  [a-z])")  # In a report, or in a ranking.
    assert bots_time.sub("", done.stdout.decode()) == bots_time.sub("", shown)


def test_the_proof_checks_out():
    proof, digest = re.search(r"printf %s (\S+) \| sha256sum\n(\w+)", page("games.md")).groups()
    assert hashlib.sha256(proof.encode()).hexdigest() == digest


def test_the_python_examples_run():
    failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), False, encoding="utf-8")
    assert failed == 0
    assert tried > 0


def test_the_public_names_are_the_documented_ones():
    rows = re.findall(r"^\| `(smartcli\S+)` \| (.*) \|$", page("python.md"), re.MULTILINE)
    assert len(rows) == 12
    for name, names in rows:
        module = import_module(name)
        assert re.findall(r"\w+", names) == module.__all__
        assert all(hasattr(module, public) for public in module.__all__)


@pytest.mark.parametrize("path", PAGES, ids=lambda p: p.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\(([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
    for target, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)", path.read_text(encoding="utf-8")):
        text = (path.parent / target if target else path).read_text(encoding="utf-8")
        headings = re.findall(r"(?m)^#+ (.*)", text.lower().replace(",", ""))
        assert anchor.replace("-", " ") in headings


@pytest.mark.parametrize("role", ROLES)
def test_the_manuals_column_names_are_known(role):
    [names] = re.findall(rf"^\| `{role}`.* \| (.*) \|$", page("solving.md"), re.MULTILINE)
    for name in names.partition(", or ")[0].split(", "):
        assert roles_of([name])[0] == role.replace("-", "note"), name
