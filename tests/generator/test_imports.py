"""The generator's imports go one way, and each stage is entered by its package."""

import ast
import sys
from importlib.util import resolve_name

import pytest

from ..harness.tools import ROOT

SHARED = {"base": set(), "model": {"base"}, "c": {"base", "model"}}
STAGES = {
    "read": {"base", "model"},
    "expand": {"base", "model"},
    "lower": {"base", "model", "c"},
    "emit": {"base", "model", "c"},
    "audit": {"base", "model", "c"},
    "write": {"base", "model"},
    "trial": {"base", "model"},
    "scan": {"base"},
    "spirv": {"base"},
    "peers": {"base", "model"},
}
MAY_IMPORT = SHARED | STAGES
GEN = ROOT / "gen"


def imports(file):
    """The full name of each thing that a module imports, anywhere in it."""
    package = ".".join(file.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def own_imports(file):
    return [name.split(".")[1:] for name in imports(file) if name.startswith("gen.")]


def test_every_package_has_its_place_and_few_modules_are_above_them():
    assert {file.parent.name for file in GEN.glob("*/**/*.py")} == set(MAY_IMPORT)
    assert len(list(GEN.glob("*.py"))) <= 8


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_what_is_below_it(package):
    allowed = {package, "__version__", *MAY_IMPORT[package]}
    found = [
        (file.name, name) for file in (GEN / package).glob("*.py") for name in own_imports(file)
    ]
    assert [(file, name) for file, name in found if name[0] not in allowed] == []


def test_the_top_reaches_into_no_stage():
    used = [name for file in GEN.glob("*.py") for name in own_imports(file) if name[0] in STAGES]
    assert {name[0] for name in used} == set(STAGES)
    assert [n for n in used if n[1:] and (GEN / n[0] / f"{n[1]}.py").exists()] == []


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_says_what_goes_in_and_what_comes_out(stage):
    doc = ast.get_docstring(ast.parse((GEN / stage / "__init__.py").read_text()))
    assert "\nIn: " in doc
    assert "\nOut: " in doc


def test_jinja_is_the_only_dependency():
    names = {name.split(".")[0] for file in GEN.rglob("*.py") for name in imports(file)}
    assert names - sys.stdlib_module_names == {"gen", "jinja2"}
