"""Sharing the functions out among the routes leaves no function, and no form of one, unrun."""

import re

import pytest

from ..harness import plan, routes

LISTED = [module for module in plan.ROUTES if module.source == routes.TYPED.source]


def taken(route, work, module):
    share = plan.share_of(route, module)
    return {each for _, each in plan.signatures(work, module) if plan.is_in_share(each, share)}


def forms(signatures):
    atomics = (re.search(r"atomic.*?(_block|_system|_explicit| )", each) for each in signatures)
    return {found[1] for found in atomics if found}


@pytest.mark.parametrize("module", LISTED, ids=lambda module: module.name)
def test_every_function_runs_without_a_gpu(module, work):
    shares = [taken(r, work, module) for r in plan.ROUTES[module] if r.target != "nvptx"]
    assert set().union(*shares) == {each for _, each in plan.signatures(work, module)} != set()


@pytest.mark.parametrize("module", [m for m in LISTED if not m.together], ids=lambda m: m.name)
def test_each_route_has_every_form_of_an_atomic(module, work):
    every = forms(each for _, each in plan.signatures(work, module))
    assert len(every) >= 3
    assert [r.id for r in plan.ROUTES[module] if forms(taken(r, work, module)) != every] == []
