"""An overlay's name shadows a built-in one, and built-in code keeps the original."""

import re
import tomllib

import pytest

from gen.base import paths
from gen.emit import emit
from gen.pipeline import build
from gen.subset import subset

from ..harness.specs import built_in, faults, write_spec
from ..harness.tools import devmint, need, output, run

LANE = """
[[op]]
name = "lane"
sig = "u32()"
doc = "The traffic lane."
lower = [{ body = "seven.c" }]
"""
SEVEN = "/* The fast lane. */\ndvm_u32 FN(void) {\n  return 7;\n}\n"
RANKS = """#include <devmint/launch.h>
#include <cooperative_groups.h>
__global__ void k(unsigned *out) {
  out[threadIdx.x] = 10 * dvm_lane() + cooperative_groups::coalesced_threads().thread_rank();
}
int main() {
  unsigned out[3];
  dvm_launch(k, 1, 3, 0, +out);
  printf("%u %u %u", out[0], out[1], out[2]);
}
"""


def test_a_copied_header_keeps_the_original_and_check_says_so(tmp_path):
    spec = write_spec(tmp_path, LANE, seven=SEVEN)
    assert output(devmint("check", spec)).startswith("shadowed: the built-in op lane\nok: ")
    output(devmint("generate", "--spec", spec, "--target", "host", "--out", tmp_path / "o"))
    folders = [f"-I{tmp_path}/o/include", f"-I{tmp_path}/o/include/devmint/redirect"]
    run(need("g++"), *folders, "-pthread", "-xc++", "-", "-o", tmp_path / "t", input=RANKS)
    assert run(tmp_path / "t") == "70 71 72"


def every_name_taken():
    """An overlay that gives each built-in name that it may have another meaning."""
    library = built_in()
    core = tomllib.loads(paths.CORE_TYPES.read_text())
    groups = [n for n in (*library.spec.sets, *library.spec.classes) if n not in core["class"]]
    names = [*library.ops, *(generic.name.removeprefix("dvm_") for generic in library.generics)]
    return "\n".join([
        *(f'[feature.{name}]\nany_of = ["MINE"]' for name in library.spec.feature),
        *(f"[set.{name}]\nmine = {{}}" for name in groups),
        *(
            f'[[op]]\nname = "{name}"\nsig = "void()"\ndoc = "Mine."\nlower = [{{ unsupported = "mine" }}]'
            for name in dict.fromkeys(names)
        ),
    ])  # fmt: skip


@pytest.mark.slow
def test_with_every_name_taken_the_built_in_code_is_the_same(tmp_path):
    shadowing = subset(build([write_spec(tmp_path, every_name_taken())]), ["nvptx", "host"], [])
    shadowed, plain = emit(shadowing), emit(subset(built_in(), ["nvptx", "host"], []))
    taken = {op.symbol for op in shadowing.ops.values() if not op.origin.built_in}
    assert len(taken) > 3000

    def words(text):
        return re.findall(r"\w+", re.sub(r'/\*.*?\*/|"[^"\n]*"', "", text, flags=re.DOTALL))

    def original(word):
        return re.sub("impl_built_in_(?=impl)|built_in_|BUILT_IN_", "", word)

    # Macros that a program calls itself, and the overlay's own declarations, keep the plain names.
    for path in plain.keys() - {"include/devmint/config.h"}:
        if path.count("/") > 2 or path.endswith(("fill.h", "launch.h")):
            assert taken.isdisjoint(words(shadowed[path])), path
            assert [*map(original, words(shadowed[path]))] == words(plain[path]), path


@pytest.mark.slow
def test_with_every_type_taken_the_library_still_compiles(tmp_path):
    core = tomllib.loads(paths.CORE_TYPES.read_text())
    types = built_in().spec.types
    names = [
        name
        for name in types
        if name not in core["type"] | core["float"]
        and not name.startswith("impl_")
        and types[name].packs in (None, "f16", "u8")
    ]
    assert {"u128", "e4m3", "lanemask_t"} <= {*names}
    spec = write_spec(tmp_path, "".join(f'[type.{name}]\nstorage = "u8"\n' for name in names))
    output(devmint("generate", "--spec", spec, "--target", "host", "--out", tmp_path / "o"))
    source = RANKS.replace("10 * dvm_lane()", "unsigned(__nv_fp8_e4m3(70.0F))")
    folders = [f"-I{tmp_path}/o/include", f"-I{tmp_path}/o/include/devmint/redirect"]
    source = source.replace(
        "__global__", "#include <cuda_fp8.h>\n#include <devmint/devmint.h>\n__global__"
    )
    run(need("g++"), *folders, "-pthread", "-xc++", "-", "-o", tmp_path / "t", input=source)
    assert run(tmp_path / "t") == "72 73 74"


def test_the_headers_own_types_are_refused(tmp_path):
    (fault,) = faults(write_spec(tmp_path, '[type.f32]\nc = "float"'))[:1]
    assert re.search(r"type 'f32': is already defined at .*core/types.toml", fault)


def test_an_overlay_that_joins_a_family_keeps_its_prelude_and_its_place_in_compat_h(tmp_path):
    family = '[family.matrix]\nprelude = [{ file = "own.h" }]\n'
    spec = write_spec(
        tmp_path, family + LANE.replace("lane", "mine"), seven=SEVEN.replace("7", "OWN")
    )
    (tmp_path / "own.h").write_text("#define OWN 9\n")
    output(devmint("generate", "--spec", spec, "--target", "host", "--out", tmp_path / "o"))
    source = '#include <devmint/compat.h>\nint main() { printf("%u %g", dvm_mine(), dvm_matrix_round_tf32(2)); }'
    run(need("g++"), f"-I{tmp_path}/o/include", "-xc++", "-", "-o", tmp_path / "t", input=source)
    assert run(tmp_path / "t") == "9 2"
