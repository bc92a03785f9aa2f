"""A bad spec gets its file, line, entry and cause."""

import pytest

from gen.base import limits

from ..harness.specs import TWICE, TWICE_BODY, faults, snapshot, write_spec

pytestmark = pytest.mark.usefixtures("small_spec")

ENTRY = "op 'twice_{T}'"
LOWER = '{ body = "twice.c" }'


def changed(old, new):
    assert old in TWICE
    return TWICE.replace(old, new)


def overload(section, name, op, *sigs):
    return f'[[{section}]]\nname = "{name}"\nop = "{op}"\nsigs = {list(sigs)!r}\n'


def op(name, lowering):
    return f'[[op]]\nname = "{name}"\nsig = "f32(f32 x)"\ndoc = "."\nlower = [{{ {lowering} }}]\n'


def wrapper(**keys):
    keys = {"name": "a::b", "header": "mine", "op": "twice_f32", "through": "c"} | keys
    return TWICE + "[[wrapper]]\n" + "".join(f"{key} = {text!r}\n" for key, text in keys.items())


# The spec, the line, and the parts of the one message.
CASES = {
    "syntax": (changed('"Twice x."', '"Twice x.'), 6, ["TOML syntax"]),
    "wrapper's name": (wrapper(name="a::b;"), 9, ["'b;' is not an identifier"]),
    "wrapper's callee": (wrapper(through="c(); d"), 12, ["'c(); d' is not an identifier"]),
    "wrapper's result": (wrapper(sigs=["int; int(int x)"]), 13, ["is no signature"]),
    "wrapper's parameter": (wrapper(sigs=["int(A<B x)"]), 13, ["'A<B x' is no list"]),
    "wrapper's default": (wrapper(sigs=["int(int x = 0) {} int f(int y)"]), 13, ["is no list"]),
    "wrapper's template": (wrapper(template="class T> //"), 13, ["is no list"]),
    "section": (TWICE + "[typ.a]\n", 8, ["unknown key 'typ'; did you mean 'type'?"]),
    "op as a table": (changed("[[op]]", "[op]"), 2, ["write each op entry as [[op]]"]),
    "key": (
        TWICE + 'acuracy = "1 ulp"\n',
        8,
        [ENTRY, "unknown key 'acuracy'; did you mean 'accuracy'?"],
    ),
    "key of a lowering": (
        changed(LOWER, '{ body = "twice.c", natve = true }'),
        7,
        [ENTRY, "did you mean 'native'?"],
    ),
    "missing key": (changed('doc = "Twice x."\n', ""), 2, [ENTRY, "missing key 'doc'"]),
    "kind of value": (changed('"Twice x."', "3"), 6, [ENTRY, "'doc' must be a string, not 3"]),
    "class": (changed('"real"', '"rael"'), 4, [ENTRY, "'rael'; did you mean 'real'?"]),
    "class in a list": (
        changed('"real"', '["smal_float"]'),
        4,
        [ENTRY, "did you mean 'small_float'?"],
    ),
    "type": (
        changed("{T}({T} x)", "f33({T} x)"),
        5,
        [ENTRY, "unknown type 'f33'; did you mean 'f32'?"],
    ),
    "class for a type": (
        changed("{T}({T} x)", "real({T} x)"),
        4,
        [ENTRY, "'real' is a class, not a type"],
    ),
    "member by a placeholder": (
        changed('T = "real"', 'T = "real", F = ["a"], M = ["my_set.{F}"]').replace(
            "Twice x.", "{M.b}"
        )
        + "[set.my_set]\na = { b = 1 }",
        4,
        [ENTRY, "'my_set.a' comes from a placeholder, so it is a bare word without 'b'"],
    ),
    "set by a placeholder": (
        changed('T = "real"', 'T = "real", F = ["a"], M = "my_set.{F}"') + "[set.my_set]\na = {}",
        4,
        [ENTRY, "'my_set.{F}' has a placeholder, which only a word in a list may"],
    ),
    "axis": (changed("Twice x.", "Twice {U}."), 6, [ENTRY, "unknown axis 'U'"]),
    "attribute": (changed("Twice x.", "{T.widht} bits."), 6, [ENTRY, "did you mean 'width'?"]),
    "signature": (changed("{T}({T} x)", "{T}({T} x"), 5, [ENTRY, "is not RESULT("]),
    "long in an op": (changed("{T}({T} x)", "long({T} x)"), 5, [ENTRY, "long is a spelling"]),
    "keyword": (changed("{T} x)", "{T} class)"), 5, [ENTRY, "'class' is not an identifier"]),
    "name": (changed("twice_{T}", "twice-{T}"), 2, ["'dvm_twice-f32' is not an identifier"]),
    "tag": (
        changed(LOWER, '{ when = ["nvtpx"], body = "twice.c" }, ' + LOWER),
        7,
        [ENTRY, "unknown tag 'nvtpx'; did you mean 'nvptx'?"],
    ),
    "filter": (
        changed(LOWER, '{ only = { T = "f_32" }, body = "twice.c" }, ' + LOWER),
        7,
        [ENTRY, "did you mean 'f32'?"],
    ),
    "two kinds": (
        changed(LOWER, '{ body = "twice.c", ptx = "a" }'),
        7,
        [ENTRY, "has body and ptx"],
    ),
    "unreachable": (
        changed(LOWER, LOWER + ', { when = ["nvptx"], ptx = "a" }'),
        7,
        [ENTRY, "unreachable"],
    ),
    "missing body": (
        changed("twice.c", "twise.c"),
        7,
        [ENTRY, "missing C file 'twise.c'; did you mean 'twice.c'?"],
    ),
    "body above": (changed("twice.c", "../twice.c"), 7, [ENTRY, "below the spec file's folder"]),
    "body's signature": (
        changed("{T} x)", "{T} y)"),
        7,
        [ENTRY, "but the op is 'dvm_f32 FN(dvm_f32 y)'"],
    ),
    "no lowering": (
        changed(LOWER, '{ when = ["word_atomics"], body = "twice.c" }'),
        7,
        [ENTRY, "dvm_twice_f32 has no lowering for host"],
    ),
    "only a feature": (
        changed(
            LOWER,
            '{ when = ["word_atomics"], body = "twice.c" }, { when = ["clang"], body = "twice.c" }',
        ),
        7,
        [ENTRY, "has no lowering for host"],
    ),
    "duplicate op": (changed("twice_{T}", "twice"), 2, ["duplicate function dvm_twice"]),
    "callee": (op("a", 'call = "ciel_f32"'), 6, ["op 'a'", "did you mean 'ceil_f32'?"]),
    "arity": (op("a", 'call = "min_f32"'), 2, ["op 'a'", "do not fit dvm_min_f32"]),
    "cycle": (op("a", 'call = "b"') + op("b", 'call = "a"'), 2, ["cycle: dvm_a -> dvm_b -> dvm_a"]),
    "cycle of one": (op("a", 'call = "a"'), 2, ["cycle: dvm_a -> dvm_a"]),
    "duplicate overload": (
        overload("compat", "least", "min_i32", "i32(i32, i32)") * 2,
        6,
        ["compat 'least'", "duplicate signature least(i32, i32)"],
    ),
    "only the result differs": (
        overload("compat", "least", "min_i32", "i32(i32, i32)")
        + overload("compat", "least", "min_i32", "u32(i32, i32)"),
        6,
        ["ambiguous signature"],
    ),
    "int64_t beside long": (
        overload("compat", "llmin", "min_i64", "i64(i64, i64)"),
        2,
        ["ambiguous signature", "llmin(i64, i64)", "llmin(llong, llong)"],
    ),
    "pointer": (
        overload("compat", "f", "my_load", "long(long *)")
        + '[[op]]\nname = "my_load"\nsig = "i64(i64 *p)"\ndoc = "."\nlower = [{ builtin = "f" }]\n',
        5,
        ["takes no pointer to long"],
    ),
    "generic's name": (
        TWICE + overload("generic", "twice_f32", "twice_f32"),
        8,
        ["dvm_twice_f32 is already defined"],
    ),
    "override": (
        '[[override]]\nname = "ciel_f32"\nlower = []',
        3,
        ["override 'ciel_f32'", "'ceil_f32'?"],
    ),
    "type again": ('[type.f32]\nc = "float"', 2, ["type 'f32'", "already defined", "types.toml:"]),
    "half again": ('[type.f16]\nc = "float"', 2, ["type 'f16'", "already defined", "types.toml:"]),
    "key of a type": ('[type.a]\nc = "int"\nwidht = 32', 4, ["type 'a'", "did you mean 'width'?"]),
    "class of a type": (
        '[type.a]\nc = "int"\nin = ["singed"]',
        4,
        ["type 'a'", "did you mean 'signed'?"],
    ),
    "C in a type": ('[type.a]\nc = "int; int b"', 3, ["type 'a'", "must be the name of a C type"]),
    "family's path": ('[family."../a"]', 2, ["family '../a'", "must be a lower-case C identifier"]),
    "target's path": (
        '[target]\n"../a" = { detect = ["A"] }',
        3,
        ["must be a lower-case C identifier"],
    ),
    "reserved family": ("[family.compat]", 2, ["compat.h is devmint's own"]),
    "flag": (
        '[target.a]\ndetect = ["A"]\nflags = ["-o", "b"]',
        4,
        ["target 'a'", "'-o' in 'flags' must be"],
    ),
    "second last resort": ("[target.a]", 2, ["target 'a'", "needs 'detect'"]),
    "C in a bind": (
        changed(LOWER, '{ body = "twice.c", bind = { T = "int; a" } }'),
        7,
        [ENTRY, "only a name or a number can enter C"],
    ),
}


@pytest.mark.parametrize(("text", "line", "parts"), CASES.values(), ids=CASES)
def test_fault(text, line, parts, tmp_path):
    spec = write_spec(tmp_path, text)
    (message,) = faults(spec)
    assert message.startswith(f"{spec}:{line}: ")
    assert [part for part in parts if part not in message] == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("T other(T x) { return x; }", "must hold one function, named FN"),
        (TWICE_BODY + "int more;", "must hold one function, named FN"),
        ("T FN(T x) { return x;", "must hold one function, named FN"),
        ("T FN(T x) { return dvm_ciel_T(x); }", "did you mean 'ceil_f32'?"),
        ("T FN(T x) { return (U)x; }", "twice.c: unknown axis 'U'"),
    ],
)
def test_fault_in_a_body(body, cause, tmp_path):
    (message,) = faults(write_spec(tmp_path, twice=body))
    assert cause in message


def test_families_cannot_call_each_other(tmp_path):
    text = (
        op("a", 'call = "ceil_f32"') + '[[override]]\nname = "floor_f32"\nlower = [{ call = "a" }]'
    )
    (message,) = faults(write_spec(tmp_path, text))
    assert "cycle of families" in message
    assert "dvm_a calls dvm_ceil_f32" in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "starts with 'format = 1'"),
        (b"format = true", "starts with 'format = 1'"),
        (b"format = 2", "a format above 1"),
        (b"format = 1\n# caf\xe9\n", "line 2 is not UTF-8"),
        (b"format = 1\na = " + b"[" * 5000, "too deeply nested"),
        (b"format = 1\n#" + b" " * limits.FILE_BYTES, "over the limit of 16 MiB"),
        (None, "cannot be read: No such file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unusable_file(content, cause, tmp_path):
    if content is not None:
        (tmp_path / "a.toml").write_bytes(content)
    (message,) = faults(tmp_path / "a.toml")
    assert message.startswith(f"{tmp_path / 'a.toml'}:")
    assert cause in message


def test_an_expansion_past_the_limit_is_refused_by_its_count(tmp_path):
    axes = ", ".join(f'A{n} = ["signed", "unsigned"]' for n in range(15))
    (message,) = faults(write_spec(tmp_path, changed('T = "real"', f'T = "real", {axes}')))
    assert f"the limit is {limits.SIGNATURES:,}" in message


def test_text_cannot_double_without_bound(tmp_path):
    axes = ", ".join(f'A{n + 1} = ["' + f"{{A{n}}}" * 99 + '"]' for n in range(12))
    (message,) = faults(
        write_spec(tmp_path, changed('T = "real"', f'T = "real", A0 = ["x"], {axes}'))
    )
    assert "grows past" in message


def test_check_reports_every_fault_and_none_that_follows_from_another(cli, tmp_path, monkeypatch):
    text = changed("{T}({T} x)", "f33({T} x)") + overload("compat", "twice", "twice_f32")
    text += op("a", 'body = "gone.c"') + op("b", 'when = ["hots"], call = "a"') + 'dock = ""\n'
    monkeypatch.chdir(tmp_path)
    errors = cli("check", write_spec(tmp_path, text), status=2)
    assert sorted(int(line.split(":")[1]) for line in errors.splitlines()) == [5, 16, 21, 22]
    assert sorted(snapshot(tmp_path)) == ["mine.toml", "twice.c"]


def test_a_bad_spec_leaves_the_earlier_output_whole(cli, tmp_path):
    command = [
        "generate",
        "--out",
        tmp_path / "out",
        "--spec",
        write_spec(tmp_path),
        "--only",
        "mine",
    ]
    cli(*command)
    before = snapshot(tmp_path / "out")
    write_spec(tmp_path, changed('"real"', '"rael"'))
    assert "Traceback" not in cli(*command, status=2)
    write_spec(tmp_path, twice="T FN(T x) { return undeclared; }")
    assert "undeclared" in cli(*command, "--bitcode", status=2)
    assert snapshot(tmp_path / "out") == before
