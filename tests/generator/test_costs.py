"""`table --arch` and `scan --arch` say what a call costs."""

import json

from ..harness.tools import devmint


def row_of(cli, name, *options):
    rows = json.loads(cli("table", "--name", name, "--format", "json", *options))
    return next(row for row in rows if row["name"] == name)


def test_one_instruction_costs_one_beside_the_vendors(cli):
    row = row_of(cli, "__popc", "--arch", "sm_90")
    assert (row["cost"], row["vendor_cost"], row["counted_on"]) == ("1", "1", "sm_90")


def test_a_chip_that_was_not_counted_names_the_one_that_was(cli):
    assert row_of(cli, "__popc", "--arch", "gfx1101")["counted_on"] == "gfx1100"


def test_there_is_no_cost_without_a_chip_or_under_a_switch(cli):
    assert "cost" not in row_of(cli, "__popc")
    assert int(row_of(cli, "dvm_sin_f32", "--arch", "sm_90")["cost"]) > 10
    switched = row_of(cli, "dvm_sin_f32", "--arch", "sm_90", "--define", "DEVMINT_FAST_MATH")
    assert switched["cost"] == ""


def test_a_scan_marks_what_is_dear(tmp_path):
    source = tmp_path / "k.cu"
    source.write_text("__global__ void k(double *p) { p[0] = tgamma(p[1]) + floor(p[2]); }")
    result = devmint("scan", source, "--target", "nvptx", "--arch", "sm_90", "--format", "json")
    dear = {each["name"]: each["dear"] for each in json.loads(result.stdout)}
    assert dear == {"tgamma": True, "floor": False}
