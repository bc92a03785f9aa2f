"""docs/accuracy.csv states the bounds that the tests enforce."""

import csv

from . import accuracy


def test_the_manual_has_the_bounds_of_the_spec():
    """If not, run `python -m tests.docs.accuracy`."""
    _, *stated = csv.reader(accuracy.TABLE.read_text().splitlines())
    assert [line[:3] for line in stated] == [line[:3] for line in accuracy.lines({})]
