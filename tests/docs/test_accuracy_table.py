"""docs/accuracy.md states the bounds that the tests enforce."""

import re

from . import accuracy


def test_the_manual_has_the_bounds_of_the_spec():
    """If not, run `python -m tests.docs.accuracy`."""
    stated = re.sub(r" \*\*[^*\n]*\*\*", "", accuracy.PAGE.read_text())
    assert stated.endswith(accuracy.table({}))
