"""Runs one block of a kernel on a device, for a test that works the expected words out itself."""

from dataclasses import replace

from .tools import ROOT

DRIVER = ROOT / "tests/harness/print_words.c"


def printer(route, work, module, kernel, threads, count):
    """A program that prints each word on a line. Word i starts as i."""
    program = route.program(work, module, DRIVER)
    return replace(program, command=[*program.command, kernel, str(threads), str(count)])


def words_after(route, work, module, kernel, threads, count):
    return list(map(int, printer(route, work, module, kernel, threads, count).run().split()))
