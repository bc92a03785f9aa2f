"""`table`, `explain` and `diff`."""

import csv
import io
import json
import subprocess
import sys
from functools import cache

import pytest

from gen import __version__, audit
from gen.audit import views
from gen.audit.rows import api_table
from gen.subset import subset

from ..harness.api import api_rows, parameters, peer_rows, table_rows
from ..harness.specs import TWICE, built_in, write_spec
from ..harness.tools import OUT, ROOT, devmint


@cache
def whole_table(arch):
    return api_table(built_in(), arch)


@pytest.fixture
def table(cli, monkeypatch):
    """`table` as JSON. Filters work on the whole table, which is made once."""

    def made_once(library, arch=None):
        whole = built_in()
        same = library.ops is whole.ops and library.choices.keys() == whole.choices.keys()
        return whole_table(arch) if same else api_table(library, arch)

    monkeypatch.setattr(audit, "api_table", made_once)
    return lambda *arguments: json.loads(cli("table", "--format", "json", *arguments))


def test_csv_and_json_are_the_committed_table(cli, table):
    assert cli("table", "--format", "csv") == (OUT / "api.csv").read_text()
    assert [row["name"] for row in table()] == [row["name"] for row in table_rows()]


def test_a_row_says_what_where_and_who(table):
    (row,) = table("--name", "atomicMax", "--type", "double")
    assert (row["returns"], row["params"], row["c_name"]) == (
        "double",
        "double*, double",
        "dvm_atomic_max_f64",
    )
    assert (row["cuda"], row["hip"], row["chipstar"]) == ("no", "yes", "yes")
    assert (row["spirv64"], row["nvptx"], row["host"], row["accuracy"]) == (
        "emulated",
        "emulated",
        "emulated",
        "exact",
    )
    assert "Emulated on gfx803" in row["amdgcn_how"]
    assert "larger" in row["meaning"]


def test_the_table_says_where_float_add_flushes(table):
    (row,) = table("--name", "dvm_atomic_add_f32", "--api", "c")
    assert "flushes subnormals in global memory" in row["nvptx_how"]


def test_filters_combine(table):
    rows = table(
        "--family",
        "rounding",
        "--type",
        "f16",
        "--target",
        "nvptx",
        "--status",
        "native",
        "--api",
        "c",
    )
    assert [row["name"] for row in rows] == [
        f"dvm_{name}_f16" for name in ("ceil", "floor", "rint", "trunc")
    ]
    assert "host" not in rows[0]


@pytest.mark.parametrize(("arch", "status"), [("gfx700", "emulated"), ("gfx803", "native")])
def test_status_follows_the_architecture(arch, status, table):
    assert [
        row["amdgcn"] for row in table("--name", "dvm_ceil_f16", "--api", "c", "--arch", arch)
    ] == [status]


def test_the_matrix_shows_holes(cli, table):
    row = next(
        r
        for r in table("--matrix", "--family", "atomic", "--target", "nvptx")
        if r["operation"] == "atomic_inc_T"
    )
    assert (row["u32"], row["u64"], row["f32"]) == ("native", "emulated", "-")
    assert "A letter each for spirv64, amdgcn, nvptx, host" in cli("table", "--matrix")


def test_missing_is_the_peers_less_ours(table):
    ours = {(row["name"], *parameters(row)) for row in api_rows()}
    theirs = {(row["name"], *parameters(row)) for row in peer_rows()}
    assert {(row["name"], *parameters(row)) for row in table("--missing")} == theirs - ours
    assert table("--missing", "--family", "math") == []
    names = {
        row["name"] for row in table("--missing", "--api", "name", "--family", "cuda_runtime.h")
    }
    assert "__cluster_map_shared_multicast" in names
    assert "__cluster_map_shared_rank" not in names


def test_missing_can_be_filtered():
    library = subset(built_in(), [], ["minmax"])
    wanted = views.Filter(families=["math"], names=["lgammaf"])
    lacking = views.missing(api_table(library), wanted, library)
    assert [row["name"] for row in lacking.rows] == ["lgammaf"]


@pytest.mark.usefixtures("no_families")
def test_markdown_keeps_text_as_text(cli, tmp_path):
    spec = write_spec(tmp_path, TWICE.replace("Twice x.", "a | <b> [c](d)"))
    lines = cli("table", "--format", "md", "--spec", spec, "--family", "mine").splitlines()
    assert len(lines) == 4
    assert r"| a \| \<b\> \[c\](d) |" in lines[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["table", "--family", "atomics"], "did you mean 'atomic'?"),
        (["table", "--type", "doubel"], "did you mean 'double'?"),
        (["table", "--target", "nvptx64"], "did you mean 'nvptx'?"),
        (["explain", "atomicMx(double*, double)"], "did you mean 'atomicMax'?"),
        (["explain", "atomicMax(double, double)"], "did you mean 'atomicMax(double*, double)'?"),
        (["explain", "atomicMax"], "is overloaded; choose one of"),
        (
            ["explain", "dvm_ceil_f16", "--target", "host", "--arch", "sm_90"],
            "unknown architecture of host",
        ),
        (["generate", "--only", "atomicmax"], "did you mean 'atomicMax'?"),
        (["generate", "--arch", "sm_90"], "needs --bitcode"),
        (["diff", "README.md", "out/api.csv"], "README.md:1: not an API table"),
    ],
)
def test_bad_arguments(arguments, message, cli):
    assert message in cli(*arguments, status=2)


def test_explain_shows_the_entry_the_winner_and_the_c(cli):
    text = cli("explain", "atomicMax(double*, double)", "--target", "nvptx", "--arch", "sm_90")
    assert "spec/atomic.toml:" in text
    assert '| name = "atomic_{OP}_explicit_{T}"' in text
    assert "body atomic/float_minmax.c:ptx: WINS: nvptx holds" in text
    assert "dvm_impl_lanes_match(" in text


def test_explain_says_why_a_lowering_lost(cli):
    text = cli("explain", "hceil(half)", "--arch", "gfx700")
    assert "builtin __builtin_elementwise_ceil: skipped: needs amd_f16" in text
    assert "return dvm_f32_to_f16(dvm_ceil_f32(dvm_f16_to_f32(x)));" in text
    assert "skipped: needs clang" in cli(
        "explain", "dvm_abs_f32", "--target", "host", "--compiler", "gcc"
    )


@pytest.mark.parametrize(
    "written", ["min(unsigned,int)", " unsigned int min ( unsigned int , i32 ) "]
)
def test_explain_takes_any_spelling(written, cli):
    assert cli("explain", written, "--target", "host").startswith(
        "unsigned int min(unsigned int, int)\n"
    )


def saved(path, rows, delimiter=",", encoding="utf-8", before=""):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    path.write_bytes((before + text.getvalue()).encode(encoding))
    return path


SOME = [row for row in api_rows() if row["name"] in ("dvm_abs_i32", "dvm_abs_f32", "labs")]


@pytest.mark.parametrize(
    ("rows", "status", "line"),
    [
        (SOME, 0, "0 added, 0 removed, 0 changed; 0 breaking"),
        ([*SOME, SOME[0] | {"name": "dvm_new"}], 0, "added   dvm_f32 dvm_new(dvm_f32)"),
        (SOME[1:], 1, "removed dvm_f32 dvm_abs_f32(dvm_f32)  [BREAK]"),
        (
            [SOME[0] | {"returns": "dvm_f64"}, *SOME[1:]],
            1,
            "returns was 'dvm_f32', is 'dvm_f64'  [BREAK]",
        ),
        (
            [SOME[0] | {"family": "math"}, *SOME[1:]],
            1,
            "family was 'longwidth', is 'math'  [BREAK]",
        ),
        ([SOME[0] | {"host": "unsupported"}, *SOME[1:]], 1, "is 'unsupported'  [BREAK]"),
        (
            [SOME[0] | {"host": "emulated"}, *SOME[1:]],
            0,
            "0 added, 0 removed, 1 changed; 0 breaking",
        ),
        (
            [{k: v for k, v in row.items() if "nvptx" not in k} for row in SOME],
            1,
            "removed target nvptx",
        ),
    ],
)
def test_diff(rows, status, line, cli, tmp_path):
    assert line in cli(
        "diff", saved(tmp_path / "old", SOME), saved(tmp_path / "new", rows), status=status
    )


@pytest.mark.parametrize(
    "how",
    [
        {"delimiter": ";", "encoding": "utf-8-sig"},
        {"delimiter": "\t", "encoding": "utf-16"},
        {"before": "Our API\n\n"},
    ],
)
def test_diff_reads_what_a_spreadsheet_saved(how, cli, tmp_path):
    reordered = [dict(reversed(row.items())) for row in reversed(SOME)]
    text = cli("diff", saved(tmp_path / "old", SOME), saved(tmp_path / "new", reordered, **how))
    assert text == "0 added, 0 removed, 0 changed; 0 breaking\n"


def without(rows, *endings):
    return [{k: v for k, v in row.items() if not k.endswith(endings)} for row in rows]


BARE = without(SOME, "_how", "_bound", "_library")


@pytest.mark.parametrize(
    "old", [SOME, without(SOME, "_how"), BARE], ids=["whole", "no how", "bare"]
)
@pytest.mark.parametrize(
    ("new", "line"),
    [
        ([BARE[0] | {"host": "Unsupported"}, *BARE[1:]], "host was 'native', is 'unsupported'"),
        (without(BARE, "nvptx"), "removed target nvptx"),
    ],
    ids=["status", "target"],
)
def test_diff_needs_no_column_beside_a_targets_own(old, new, line, cli, tmp_path):
    text = cli("diff", saved(tmp_path / "old", old), saved(tmp_path / "new", new), status=1)
    assert f"{line}  [BREAK]\n" in text
    assert text.endswith("; 1 breaking\n")


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize("heading", ["owner, team; desk", 'say "hi"', "two\nlines"])
def test_diff_passes_over_an_added_column(heading, delimiter, cli, tmp_path):
    noted = saved(tmp_path / "noted", [{heading: "me"} | row for row in SOME], delimiter)
    plain = saved(tmp_path / "plain", SOME)
    for pair in ((plain, noted), (noted, plain)):
        assert cli("diff", *pair) == "0 added, 0 removed, 0 changed; 0 breaking\n"


def test_diff_refuses_a_status_that_it_does_not_know(cli, tmp_path):
    new = saved(tmp_path / "new", [BARE[0] | {"host": "unsuported"}, *BARE[1:]])
    assert "new:2: 'host' is 'unsuported'" in cli(
        "diff", saved(tmp_path / "old", SOME), new, status=2
    )


def test_diff_names_the_line_of_a_cut_row(cli, tmp_path):
    whole = saved(tmp_path / "old", SOME)
    (tmp_path / "new").write_text(whole.read_text() + "atomic,c,dvm_cut,dvm_i32\n")
    assert f"new:{len(SOME) + 2}: " in cli("diff", whole, tmp_path / "new", status=2)


def test_diff_leads_with_what_matters_and_can_be_filtered(cli, tmp_path):
    first, second, *rest = SOME
    rows = [first | {"meaning": "Other words."}, second | {"host": "unsupported"}, *rest[1:]]
    tables = saved(tmp_path / "old", SOME), saved(tmp_path / "new", rows)

    def kinds(*options):
        return [
            line.split()[0] for line in cli("diff", *tables, *options, status=1).splitlines()[:-1]
        ]

    assert kinds() == ["removed", "status", "reworded"]
    assert kinds("--show", "status,added") == ["status"]
    assert kinds("--name", rest[0]["name"]) == ["removed"]


def test_one_peer_has_what_another_lacks(table):
    wanted = {
        (row["name"], *parameters(row))
        for row in peer_rows()
        if (row["cuda"], row["hip"]) == ("1", "0")
    }
    assert len(wanted) > 100
    assert {
        (row["name"], *parameters(row)) for row in table("--has", "cuda", "--lacks", "hip")
    } == wanted


def test_text_fits_a_terminal_and_its_columns_can_be_chosen(cli):
    assert max(map(len, cli("table", "--family", "rounding").splitlines())) <= 80
    chosen = cli("table", "--name", "dvm_ceil_f32", "--api", "c", "--columns", "nvptx,name")
    assert chosen.split() == ["nvptx", "name", "native", "dvm_ceil_f32"]


def test_version_and_help(cli):
    assert devmint("--version").stdout == f"devmint {__version__}\n"
    text = cli("--help")
    assert all(
        word in text for word in ("generate", "table", "explain", "diff", "check", "examples")
    )


def test_a_closed_pipe_is_no_error():
    command = [sys.executable, "-B", "-m", "gen", "table"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert process.stdout.readline().startswith(b"name")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
