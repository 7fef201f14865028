"""A kill at a chosen step, inside this process, so that hundreds of them are quick."""

import itertools
import os
from contextlib import contextmanager, suppress

import pytest


class Killed(BaseException):
    pass


@contextmanager
def killed_at(step):
    """From that change to the disk on, every change fails, so no handler can clear up. Yields the refused."""
    steps, refused = itertools.count(), []

    def mortal(change):
        def changing(path, *args, **options):
            if not str(path).endswith(".lock") and next(steps) >= step:
                refused.append(path)
                raise Killed
            return change(path, *args, **options)

        return changing

    with pytest.MonkeyPatch.context() as patch, suppress(Killed):
        for name in ("rename", "replace", "unlink", "rmdir"):
            patch.setattr(os, name, mortal(getattr(os, name)))
        yield refused
