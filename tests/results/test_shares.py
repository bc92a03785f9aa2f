"""Sharing the functions out among the routes leaves no function, and no form of one, unrun."""

import re

import pytest

from ..harness import lists, plan


def each(found):
    return pytest.mark.parametrize("listed", found, ids=lambda listed: listed.name)


def forms(functions):
    atomics = (re.search(r"atomic.*?(_block|_system|_explicit| )", f.signature) for f in functions)
    return {found[1] for found in atomics if found}


@each(lists.EVERY)
def test_every_function_runs_without_a_gpu(listed):
    shares = [plan.functions(r, listed) for r in plan.ROUTES[listed] if r.target != "nvptx"]
    assert set().union(*shares) == set(listed.functions()) != set()


@each([listed for listed in lists.EVERY if not listed.together])
def test_each_route_has_every_form_of_an_atomic(listed):
    every = forms(listed.functions())
    assert len(every) >= 3
    assert [r.id for r in plan.ROUTES[listed] if forms(plan.functions(r, listed)) != every] == []
