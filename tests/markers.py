"""Marks some of a parametrized test's cases as slow."""

import pytest


def mark_case_slow(*arguments, id=None):
    return pytest.param(*arguments, id=id, marks=pytest.mark.slow)


def mark_cases_slow(cases, slow_ids):
    """Convert `cases`, which maps each id to its arguments, to parameters for `parametrize`."""
    assert cases.keys() >= set(slow_ids), "slow_ids has an unknown id"
    return [
        (mark_case_slow if case_id in slow_ids else pytest.param)(*arguments, id=case_id)
        for case_id, arguments in cases.items()
    ]
