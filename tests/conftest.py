import os
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.harness")

from .harness import wine  # noqa: E402 - its assertions are to be rewritten

TIMES = Path(__file__).parents[1] / "out/build/test-times.tsv"


@pytest.fixture(scope="session")
def work(tmp_path_factory, worker_id):
    """A folder that all workers share, so that each thing is built once."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "work"
    folder.mkdir(exist_ok=True)
    yield folder
    wine.stop(folder)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    item.cpu_before = sum(os.times()[:4])
    return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Adds the CPU time of the test, its fixtures and its commands."""
    report = yield
    report.cpu_seconds = sum(os.times()[:4]) - item.cpu_before
    return report


def pytest_terminal_summary(terminalreporter):
    """Writes each test's CPU time, the longest first."""
    reports = (each for kind in terminalreporter.stats.values() for each in kind)
    ended = [each for each in reports if getattr(each, "when", "") == "teardown"]
    ended.sort(key=lambda report: -report.cpu_seconds)
    TIMES.parent.mkdir(parents=True, exist_ok=True)
    TIMES.write_text("".join(f"{each.cpu_seconds:.2f}\t{each.nodeid}\n" for each in ended))


@pytest.hookimpl(trylast=True)
def pytest_unconfigure(config):
    """Ends the output with one plain line of counts."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter and not hasattr(config, "workerinput") and reporter.stats:
        count = {kind: len(reporter.stats.get(kind, [])) for kind in ("passed", "failed", "error")}
        passed, failed = count["passed"], count["failed"] + count["error"]
        print(f"{passed} passed, {failed} failed")
        if totals := os.environ.get("DEVMINT_TEST_COUNTS"):  # .ci/run adds its runs up
            with Path(totals).open("a") as file:
                file.write(f"{passed} {failed}\n")
