"""C files that hold several bodies, and released files that have moved into one."""

import shutil

import pytest

from gen.base import paths
from gen.pipeline import build

from ..harness.specs import faults, write_spec

pytestmark = pytest.mark.usefixtures("no_families")

SHARED = """/* Ways to scale. This sentence is about the file. */

/* One addition. It is exact.

   A second paragraph. */
T FN_twice(T x) {
  if (x) {
    return x + x; /* } */
  }
  return x;
}

// A product
// by three. And more.
T FN_by_3(T x) { return x * 3; }

/* The rest is unexplained. */

T FN_same(T x) {
  return x;
}
/* The end. */
"""


def op(body):
    keys = 'name = "my_f"\neach = { T = "f32" }\nsig = "f32(f32 x)"\ndoc = "."'
    return f'[[op]]\n{keys}\nlower = [{{ body = "{body}" }}]\n'


def lowered(folder, body, **files):
    (found,) = build([write_spec(folder, op(body), **files)]).ops["my_f"].implementations
    return found.claim.note, " ".join(" ".join(found.lines).split())


@pytest.mark.parametrize(
    ("name", "note", "code"),
    [
        ("twice", "One addition.", "if (x) { return x + x; /* } */ } return x;"),
        ("by_3", "A product by three.", "return x * 3;"),
        ("same", "The C in scale.c:same.", "return x;"),
    ],
)
def test_each_function_has_its_own_code_and_comment(name, note, code, tmp_path):
    assert lowered(tmp_path, f"scale.c:{name}", scale=SHARED) == (note, code)


def test_a_lone_fn_keeps_a_comment_that_a_blank_line_follows(tmp_path):
    text = "/* Nothing. */\n\nT FN(T x) { return x; }\n"
    assert lowered(tmp_path, "lone.c", lone=text) == ("Nothing.", "return x;")


@pytest.mark.parametrize(
    ("body", "more", "cause"),
    [
        ("scale.c:twise", "", "scale.c has no function FN_twise; did you mean 'twice'?"),
        ("scale.c", "", "name one of its functions, as 'scale.c:twice'"),
        ("twice.c:twice", "", "twice.c has one function, FN, so it is named without ':twice'"),
        ("scale.c:", "", "must be a plain path"),
        ("scal.c:twice", "", "missing C file 'scal.c'; did you mean 'scale.c'?"),
        ("scale.c:same", "T FN_twice(T x) { return x; }", "scale.c:23: a second function named FN_twice"),
        ("scale.c:same", "T FN(T x) { return x; }", "scale.c:23: the file must hold"),
        ("scale.c:same", "int stray;", "scale.c:23: the file must hold"),
        ("scale.c:same", "T FN_open(T x) {", "scale.c:23: the file must hold"),
        ("scale.c:same", "T FN_a(T x) {\n  return FN_same(x);\n}", "scale.c:24: FN_same is a body"),
    ],
)  # fmt: skip
def test_fault(body, more, cause, tmp_path):
    spec = write_spec(tmp_path, op(body), scale=SHARED + more)
    (message,) = faults(spec)
    assert message.startswith(f"{spec}:7: op 'my_f': ")
    assert cause in message


@pytest.fixture
def moved(tmp_path_factory, monkeypatch):
    """Built-in C in which one released body and two preludes have moved."""
    folder = tmp_path_factory.mktemp("c")
    (folder / "scale.c").write_text(SHARED)
    (folder / "stayed.c").write_text("/* Stayed. */\nT FN(T x) { return -x; }")
    (folder / "both.h").write_text("#define BOTH 1")
    (folder / "places").write_text("# Moves.\nold/by_3.c\tscale.c:by_3\na.h\tboth.h\nb.h\tboth.h\n")
    monkeypatch.setattr(paths, "BODIES", folder)
    monkeypatch.setattr(paths, "RELEASED_C_FILES", folder / "places")
    return folder


def test_a_released_path_leads_to_the_present_place(moved, tmp_path):
    assert lowered(tmp_path, "old/by_3.c") == ("A product by three.", "return x * 3;")
    assert lowered(tmp_path, "stayed.c") == ("Stayed.", "return -x;")


def test_an_overlays_own_file_comes_before_a_released_one(moved, tmp_path):
    (tmp_path / "old").mkdir()
    shutil.copy(moved / "stayed.c", tmp_path / "old/by_3.c")
    assert lowered(tmp_path, "old/by_3.c") == ("Stayed.", "return -x;")


def test_two_preludes_that_became_one_are_pasted_once(moved, tmp_path):
    text = '[family.mine]\nprelude = [{ file = "a.h" }, { file = "b.h" }]\ncompat = ["a.h", "b.h"]'
    library = build([write_spec(tmp_path, text)])
    assert [file.text for file in library.preludes["mine", "host"]] == ["#define BOTH 1"]
    assert [file.text for file in library.compat_preludes["mine"]] == ["#define BOTH 1"]


def test_one_function_is_no_prelude(moved, tmp_path):
    (message,) = faults(
        write_spec(tmp_path, '[family.mine]\nprelude = [{ file = "scale.c:same" }]')
    )
    assert "scale.c:same is one function, where a whole file is needed" in message
