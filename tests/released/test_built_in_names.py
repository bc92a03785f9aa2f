"""Overlays can still name the C files and features of the release. built-in-0.1/ never changes."""

import re
import tomllib
from pathlib import Path

import pytest

from gen.pipeline import build
from gen.read.built_in import released_places

SAVED = Path(__file__).parent / "built-in-0.1"
BODIES = sorted(SAVED.glob("bodies/*.toml"))
pytestmark = pytest.mark.xdist_group("released-names")


def saved(name):
    return tomllib.loads((SAVED / name).read_text())


@pytest.fixture(scope="module")
def naming():
    others = [SAVED / f"{name}.toml" for name in ("preludes", "features")]
    return build([*BODIES, *others])


def own_lowerings(library, kind):
    mine = (op for op in library.ops.values() if not op.origin.built_in)
    return [each for op in mine for each in op.implementations if each.kind == kind]


def test_every_released_c_file_can_be_named(naming):
    family = saved("preludes.toml")["family"]["my_preludes"]
    bodies = {each.detail for each in own_lowerings(naming, "body")}
    assert bodies | {*family["compat"]} == set(released_places())
    assert len(bodies) == 598
    assert naming.preludes["my_preludes", "host"] == naming.compat_preludes["my_preludes"]


def test_no_released_body_has_come_to_need_another_name_bound(naming):
    """A name that nothing binds would stay in the C, for the user's compiler to refuse."""
    entries = [*naming.spec.op, *naming.spec.override]
    axes = {axis for entry in entries for axis in entry.each}
    axes |= {name for entry in entries for lowering in entry.lower for name in lowering.bind}
    unbound = re.compile(rf"\b(?:{'|'.join(axes)})(?:_[a-z]\w*)?\b")
    left = {}
    for each in own_lowerings(naming, "body"):
        code = re.sub(r'/\*.*?\*/|"(?:\\.|[^"\\])*"', "", "\n".join(each.lines), flags=re.DOTALL)
        left[each.detail] = unbound.findall(code)
    assert {body: names for body, names in left.items() if names} == {}


def test_every_released_feature_can_choose_a_lowering(naming):
    conditions = {each.when for each in own_lowerings(naming, "builtin")}
    assert conditions == {(name,) for name in saved("features.toml")["set"]["my_features"]}
