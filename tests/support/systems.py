"""Marks for tests that only some systems can run."""

import os

import pytest


def posix_only(needs):
    return pytest.mark.skipif(os.name != "posix", reason=f"needs POSIX {needs}")
