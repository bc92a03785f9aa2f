"""The host's kernels on aarch64, and on s390x, which is big-endian."""

from dataclasses import dataclass

import pytest

from ..harness import plan, routes
from ..harness.routes import GENERIC_C, ORDERING, OWN_WARP, TYPED, Host, Program
from ..harness.tools import need
from ..library.test_kernels import expect_right

pytestmark = pytest.mark.slow


@dataclass(frozen=True)
class Emulated(Host):
    cpu: str = ""

    def link_with(self):
        return [*self.flags, "-fuse-ld=lld"]

    def program(self, work, module, driver=routes.EXECUTOR):
        emulator = [need(f"qemu-{self.cpu}"), "-L", f"/usr/{self.cpu}-linux-gnu"]
        return Program([*emulator, *super().program(work, module, driver).command])


ROUTES = [
    Emulated(f"{cpu}{level}", (level, f"--target={cpu}-linux-gnu"), cpu=cpu)
    for cpu in ("aarch64", "s390x")
    for level in ("-O0", "-O2")
]


@pytest.mark.parametrize("module", [TYPED, GENERIC_C, OWN_WARP, ORDERING], ids=lambda m: m.name)
@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.id)
def test_runs_right(route, module, work):
    expect_right(route, work, module, "--quick", *plan.TASKS[module])
