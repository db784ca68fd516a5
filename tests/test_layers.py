import pkgutil
import re
from graphlib import TopologicalSorter

import pytest

from smartcli.solvers.mastermind import lesson
from tests.support import ROOT

LESSON = "solvers/mastermind/lesson"
BELOW = {
    "engines": set(),
    "solvers": {"engines"},
    "readers": {"engines"},
    "history": set(),
    "console": {"engines"},
    "dialogues": {"console", "history", "readers", "solvers", "engines"},
}


def source(layer):
    return "".join(path.read_text() for path in (ROOT / "smartcli" / layer).rglob("*.py"))


@pytest.mark.parametrize("layer", BELOW)
def test_imports_run_one_way(layer):
    assert (
        set(re.findall(r"(?:from|import) smartcli\.(\w+)", source(layer))) - {layer} == BELOW[layer]
    )


@pytest.mark.parametrize("layer", ["engines", "readers", "solvers"])
def test_rules_never_read_print_or_tell_the_time(layer):
    impure = r"(?:from|import) (?:click|sys|time|datetime|random)\b|\b(?:print|input)\("
    assert re.findall(impure, source(layer)) == []


def test_the_lesson_and_the_rest_of_the_solver_keep_apart():
    used = re.findall(r"smartcli\.solvers\.mastermind(?:\.| import )(\w+)", source(LESSON))
    assert set(used) == {"lesson", "codeset", "position"}
    solver = (ROOT / "smartcli" / LESSON).parent.glob("*.py")
    users = [path.name for path in solver if re.search(r"from .*\blesson\b", path.read_text())]
    assert users == ["__init__.py"]


def test_the_order_for_reading_the_lesson_names_every_module():
    modules = {module.name for module in pkgutil.iter_modules(lesson.__path__)}
    assert set(re.findall(r"`(\w+)`", lesson.__doc__.partition("1.")[2])) == modules


def test_no_imports_run_in_a_circle():
    imports = {}
    for path in (ROOT / "smartcli").rglob("*.py"):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        found = re.findall(r"from (smartcli\S*) import (\([^)]*|.*)", path.read_text())
        imports[name] = {module for module, _ in found}
        imports[name] |= {f"{m}.{n}" for m, names in found for n in re.findall(r"\w+", names)}
    order = list(TopologicalSorter(imports).static_order())  # Raises, and names any circle.
    assert order.index("smartcli.engines.grids") < order.index("smartcli.engines.smart")
