"""From the user's options to workers."""

import os

from bookgen.errors import InputError
from bookgen.workers.base import InProcess, Workers

MAX_WORKERS = 512


def open_workers(
    count: int | None = None, scheduler: str | None = None, *, useful: int = MAX_WORKERS
) -> Workers:
    """`count` processes: one for each usable core if None, and none but this one if 0.

    No more are started than are `useful`, since each must load the kernels.
    """
    if scheduler:
        from bookgen.workers.cluster import DaskCluster

        return DaskCluster(scheduler)
    if count is None:
        count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    elif not 0 <= count <= MAX_WORKERS:
        raise InputError.of(f"cannot run {count} workers", f"use from 1 to {MAX_WORKERS}")
    if count == 0:
        return InProcess()
    from bookgen.workers.pool import Pool

    return Pool(max(1, min(count, useful)))
