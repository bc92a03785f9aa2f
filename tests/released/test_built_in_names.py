"""Overlays can still name, or take, whatever the release let them. built-in-0.1/ never changes."""

import re
import tomllib
from pathlib import Path

import pytest

from gen.pipeline import build
from gen.read.built_in import released_places

from ..harness.specs import built_in

SAVED = Path(__file__).parent / "built-in-0.1"
BODIES = sorted(SAVED.glob("bodies/*.toml"))
pytestmark = pytest.mark.xdist_group("released-names")


def saved(name):
    return tomllib.loads((SAVED / name).read_text())


@pytest.fixture(scope="module")
def naming():
    others = [SAVED / f"{name}.toml" for name in ("preludes", "helpers", "sets", "features")]
    return build([*BODIES, *others])


def own_lowerings(library, kind):
    mine = (op for op in library.ops.values() if not op.origin.built_in)
    return [each for op in mine for each in op.implementations if each.kind == kind]


def test_every_released_c_file_can_be_named(naming):
    family = saved("preludes.toml")["family"]["my_preludes"]
    bodies = {each.detail for each in own_lowerings(naming, "body")}
    assert bodies | {*family["compat"]} == set(released_places())
    assert len(bodies) == 598
    assert naming.preludes["my_preludes", "host"] == [
        file.text for file in naming.compat_preludes["my_preludes"]
    ]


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


def test_every_released_helper_can_be_called_as_it_was(naming):
    for name in saved("helpers.toml")["set"]["my_helpers"]:
        caller = naming.ops[f"impl_my_{name}"]
        assert caller.implementations[0].calls == (name,)
        assert caller.signature.types == naming.ops[name].signature.types


def test_every_released_set_has_its_members(naming):
    assert set((SAVED / "set_members.txt").read_text().split()) - set(naming.ops) == set()


def test_every_released_feature_can_choose_a_lowering(naming):
    conditions = {each.when for each in own_lowerings(naming, "builtin")}
    assert conditions == {(name,) for name in saved("features.toml")["set"]["my_features"]}


def test_every_op_and_feature_that_gave_way_still_does():
    taken, library = saved("taken_ops.toml"), build([SAVED / "taken_ops.toml"])
    assert {library.ops[name].doc for name in taken["set"]["my_names"]} == {"Mine."}
    assert all(library.spec.feature[name].any_of == ["MINE"] for name in taken["feature"])
    # Each that is still built in lives on under another name.
    assert len(library.ops) == len(built_in().ops) + len(taken["set"]["my_names"])


def test_every_overload_that_gave_way_still_does():
    library = build([SAVED / "taken_overloads.toml"])
    overloads = [*library.compat, *(o for generic in library.generics for o in generic.overloads)]
    assert sum(overload.doc == "Mine." for overload in overloads) == 1261
