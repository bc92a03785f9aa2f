"""`ninja test-cpus`: the host's kernels on aarch64, and on s390x, which is big-endian."""

import pytest

from ..harness import plan
from ..harness.checker import expect_right
from ..harness.lists import GENERIC_C, OWN_WARP, TYPED
from ..harness.modules import ORDERING
from ..harness.routes import OTHER_CPUS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("subject", [TYPED, GENERIC_C, OWN_WARP, ORDERING], ids=lambda m: m.name)
@pytest.mark.parametrize("route", OTHER_CPUS, ids=lambda route: route.id)
def test_runs_right(route, subject, work):
    module = subject if subject is ORDERING else subject.module(route, work)
    expect_right(route, work, module, *plan.tasks(route, subject))
