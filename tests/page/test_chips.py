"""Chips, costs and what a peer lacks."""

import pytest

from gen.audit import api_table
from gen.audit.rows import Chips, Table
from gen.model.spec import Cost
from gen.subset import subset

from ..harness.specs import built_in
from .tables import small

pytestmark = pytest.mark.xdist_group("browser")

JOIN = ("compat", "join", "long word*, long word")


def with_chips():
    known = {"old": ("left", "mid"), "mid": ("left", "mid"), "new": ("left", "mid")}
    chips = Chips(known, {JOIN: {"new": "native"}}, {JOIN: {"mid": Cost(7, 9)}})
    table = small()
    return Table(table.columns, table.rows, table.targets, chips)


def test_a_chip_has_its_own_statuses_and_the_costs_of_its_kin(show):
    reader = show(with_chips(), "#api=compat&family=glue")
    reader.choose(chip="old")
    heading, join = reader.grid()
    assert heading[3:5] == ["old", "Instructions on mid"]
    assert join[3:5] == ["emulated", "7, vendor 9"]
    reader.choose(chip="new")
    assert reader.grid()[1][3:5] == ["native", ""]
    reader.choose(status="emulated")
    assert reader.names() == []


def test_a_row_lists_its_costs(show):
    reader = show(with_chips(), "#row=compat:join(long+word*,long+word)")
    assert reader.details()["Instructions"] == "mid: 7, vendor 9"


def test_what_one_peer_has_and_another_lacks(show):
    reader = show(small())
    reader.choose(peer="cuda", lacks="hip")
    assert reader.names() == ["join"]
    reader.choose(lacks="chipstar")
    assert reader.names() == []


def test_the_built_in_page_knows_where_a_reduction_is_an_instruction(show):
    reader = show(api_table(subset(built_in(), [], ["dvm_reduce_add_i32"])), "#q=reduce_add_i32")
    for chip, status in (("sm_75", "emulated"), ("sm_80", "native")):
        reader.choose(chip=chip)
        assert reader.grid()[1][3] == status
