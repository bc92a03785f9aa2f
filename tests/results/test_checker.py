"""The checker must be able to fail: each of these wrong lowerings has to be caught."""

import pytest

from ..harness.checker import checking
from ..harness.lists import TYPED
from ..harness.routes import Host
from ..harness.specs import write_spec
from ..harness.tools import devmint, output

RMW = "T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {\n (void)order, (void)scope;\n"
# op, type, body, what the checker must say of it
MUTANTS = [
    ("rint_{T}", "f64", "T FN(T x) { return dvm_round_f64(x); }", "dvm_rint_f64 f64: given"),
    (
        "minimum_{T}",
        "f32",
        "T FN(T a, T b) { return dvm_min_f32(a, b); }",
        "dvm_minimum_f32 f32 f32: given",
    ),
    (
        "max_{T}",
        "f64",
        "T FN(T a, T b) { return a > b || b != b ? a : b; }",
        "dvm_max_f64 f64 f64: given",
    ),
    (
        "f64_to_{T}",
        "f16",
        "T FN(dvm_f64 x) { return dvm_f32_to_f16((float)x); }",
        "dvm_f64_to_f16 f64: given",
    ),
    (
        "atomic_xor_explicit_{T}",
        "u32",
        RMW
        + "int sched_yield(void); T old = *address; sched_yield(); *address = old ^ value; return old; }",
        "dvm_atomic_xor_u32 u32 u32 u32: an update was lost",
    ),
    (
        "atomic_or_explicit_{T}",
        "u8",
        RMW
        + "if (!((dvm_u64)address & 1)) address[1] |= 1; return __atomic_fetch_or(address, value, 0); }",
        "dvm_atomic_or_u8 u8 u8 u8: a neighbour changed",
    ),
    (
        "atomic_add_explicit_{T}",
        "u64",
        RMW + "return __atomic_add_fetch(address, value, 0); }",
        "dvm_atomic_add_u64 u64 u64 u64: an update was lost or wrong",
    ),
]


@pytest.fixture(scope="module")
def report(work, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mutants")
    overrides = "".join(
        f'[[override]]\nname = "{op}"\neach = {{ T = "{kind}" }}\nlower = [{{ body = "m{n}.c" }}]\n'
        for n, (op, kind, _, _) in enumerate(MUTANTS)
    )
    spec = write_spec(folder, overrides, **{f"m{n}": mutant[2] for n, mutant in enumerate(MUTANTS)})
    output(devmint("generate", "--spec", spec, "--target", "host", "--out", folder))
    route = Host("mutants", ("-O0", f"-I{folder}/include"))
    named = {mutant[3].split()[0] for mutant in MUTANTS}
    module = TYPED.module(route, work, [each for each in TYPED.functions() if each.name in named])
    result = checking(route, work, module, "--contended", "--thorough", "functions").attempt()
    assert result.returncode == 1
    assert f"functions: {len(MUTANTS)} of {len(MUTANTS)} wrong" in result.stdout
    return result.stderr


@pytest.mark.xdist_group("mutants")
@pytest.mark.parametrize("complaint", [mutant[3] for mutant in MUTANTS])
def test_is_caught(complaint, report):
    assert complaint in report


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--only=nosuchname", "functions"], "no function was run"),
        (["--only=atomic", "digests"], "no function was run"),
        (["--thorough"], "no task was given"),
    ],
)
def test_running_nothing_is_a_failure(words, complaint, work):
    route = Host("nothing", ("-O0",))
    chosen = [f for f in TYPED.functions() if f.name in ("dvm_min_i32", "dvm_atomic_min_i32")]
    result = checking(route, work, TYPED.module(route, work, chosen), *words).attempt()
    assert result.returncode != 0
    assert complaint in result.stderr
