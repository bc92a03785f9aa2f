"""Seeded property tests, over a small spec that stands in for the built-in one."""

import copy
import csv
import io
import itertools
import json
import re
import tomllib

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gen import pipeline
from gen.audit import formats, rows, saved
from gen.base.problems import UserError
from gen.c import ctext
from gen.emit import emit
from gen.pipeline import text_files
from gen.read.built_in import spec_files

from ..harness.specs import TWICE_BODY
from ..harness.tools import ROOT, clang, devmint, run

seeded = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
SAMPLE = tomllib.loads((ROOT / "tests/released/format-1/every_key.toml").read_text())


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


@pytest.fixture
def build(tmp_path, no_families):
    (tmp_path / "twice.c").write_text(TWICE_BODY)
    for file in (ROOT / "tests/released/format-1").glob("*.[ch]"):
        (tmp_path / file.name).write_bytes(file.read_bytes())

    def from_data(data):
        text = "".join(
            f"{toml(key)} = {toml(value)}\n" for key, value in {"format": 1, **data}.items()
        )
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        return pipeline.build([tmp_path / "mine.toml"])

    return from_data


def op(**keys):
    return {
        "name": "twice",
        "sig": "f32(f32 x)",
        "doc": ".",
        "each": {"T": "f32"},
        "lower": [{"body": "twice.c"}],
    } | keys


words = st.lists(st.text("xyz", min_size=1, max_size=3), min_size=1, max_size=4, unique=True)


@settings(seeded, max_examples=30)
@given(st.lists(words, min_size=1, max_size=3))
def test_expansion_is_the_cross_product(build, axes):
    each = {"T": "f32"} | {f"A{n}": axis for n, axis in enumerate(axes)}
    name = "_".join(f"{{A{n}}}" for n in range(len(axes)))
    built = build({"op": [op(name=name, each=each)]})
    assert list(built.ops) == ["_".join(combination) for combination in itertools.product(*axes)]


MACHINES = {
    ("nvptx", "sm_75"): {"nvptx", "word_atomics", "clang"},
    ("nvptx", "sm_90"): {"nvptx", "word_atomics", "clang", "sm_80"},
    ("amdgcn", "gfx700"): {"amdgcn", "word_atomics", "clang"},
    ("amdgcn", "gfx803"): {"amdgcn", "word_atomics", "clang", "amd_f16"},
    ("host", None): {"host", "clang"},
}
conditions = st.lists(
    st.sampled_from(sorted({*set().union(*MACHINES.values()), "no_mixed_sign"})),
    min_size=1,
    max_size=2,
    unique=True,
)


@settings(seeded, max_examples=25)
@given(st.lists(conditions, max_size=4))
def test_the_first_lowering_that_holds_wins_in_the_table_and_in_the_header(build, tmp_path, whens):
    lowerings = [{"when": when, "builtin": f"choice{n}"} for n, when in enumerate([*whens, []])]
    try:
        built = build({"op": [op(lower=lowerings)]})
    except UserError as error:
        assert "unreachable" in str(error)
        return
    for name, text in emit(built).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    for (target, arch), tags in MACHINES.items():
        first = next(n for n, when in enumerate([*whens, []]) if tags.issuperset(when))
        assert rows.api_table(built, arch).rows[0][f"{target}_how"].startswith(f"choice{first}.")
        flags = (
            [f"--target={built.spec.target[target].triple}", *built.spec.arch[arch].flags]
            if arch
            else []
        )
        text = run(clang(), *flags, "-nogpulib", "-E", tmp_path / "include/devmint/mine.h")
        assert re.findall(r"choice(\d)", text) == [str(first)]


def places(value, path=()):
    yield path
    items = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, item in items:
        yield from places(item, (*path, key))


junk = st.recursive(
    st.sampled_from(
        [
            "",
            "f32",
            "real",
            "pair",
            "long",
            "order",
            "host",
            "clang",
            "{T}",
            "{X.y}",
            "a b",
            "twice.c",
            "scale_f32",
            "f32()",
            "f32(f32 *)",
            0,
            -1,
            2**40,
            True,
            1.5,
        ]
    ),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["T", "a", "body", "when"]), inner, max_size=2)
    ),
    max_leaves=3,
)


@pytest.fixture(scope="module")
def schema():
    document = json.loads(devmint("schema").stdout)
    jsonschema.Draft7Validator.check_schema(document)
    return jsonschema.Draft7Validator(document)


@pytest.mark.slow
@settings(seeded, max_examples=400)
@given(st.sampled_from(list(places(SAMPLE))[1:]), st.none() | junk)
def test_a_damaged_spec_is_built_or_refused_but_never_crashes(build, schema, path, replacement):
    data = parent = copy.deepcopy(SAMPLE)
    for key in path[:-1]:
        parent = parent[key]
    if replacement is None:
        del parent[path[-1]]
    else:
        parent[path[-1]] = replacement
    try:
        text_files(build(data))
    except UserError as error:
        assert all(re.match(r"\S+\.toml(:\d+)?: ", line) for line in str(error).split("\n"))
    else:
        schema.validate({"format": 1} | data)


@pytest.mark.parametrize(
    "file", spec_files(), ids=lambda file: str(file.relative_to(ROOT / "spec"))
)
def test_the_schema_takes_the_built_in_spec_and_no_stray_key(file, schema):
    data = tomllib.loads(file.read_text())
    schema.validate(data)
    assert not schema.is_valid(data | {"op": [op(docs="")]})


hostile = st.lists(
    st.sampled_from(
        [
            "*/",
            "/*",
            "*",
            "/",
            "\\",
            "??/",
            "?",
            "\n",
            "\r",
            '"',
            "'",
            ",",
            ";",
            "=",
            "@",
            "-",
            " ",
            "\0",
            "\u202e",
            "é",
            "x" * 90,
        ]
    )
).map("".join)


@settings(seeded, max_examples=25)
@given(st.lists(hostile, min_size=20, max_size=20))
def test_text_stays_text_in_c(texts):
    source = "".join(
        f"{ctext.comment(text)}\nconst char *text = {ctext.string(text)};\n" for text in texts
    )
    result = run(clang(), "-std=c11", "-Wall", "-Werror", "-E", "-P", "-xc", "-", input=source)
    assert re.fullmatch(r'(\s*const char \*text = "([^"\\\n]|\\["\\?])*";){20}\s*', result)


@settings(seeded, max_examples=60)
@given(hostile)
def test_text_stays_text_in_csv(build, tmp_path, text):
    table = rows.api_table(build({"op": [op(doc=text[:4000])]}))
    written = formats.as_csv(table)
    _, cells = csv.reader(io.StringIO(written))
    assert not any(len(cell) > 1 and cell[0] in "=+-@\t\r" for cell in cells)
    (tmp_path / "api.csv").write_text(written, encoding="utf-8")
    assert saved.read_csv(tmp_path / "api.csv").rows == table.rows
