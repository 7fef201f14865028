import numpy as np

from bookgen.jit import kernel, routine
from bookgen.jit.records import extended, new_record

BASE = np.dtype([("count", np.int64)], align=True)
WITH_STEP, WITH_OTHER = extended(BASE, ("step", np.int64)), extended(BASE, ("other", np.int8, 3))


@routine
def add(record, amount):
    record.count += amount


@routine
def step_of(record):
    return record.step


@kernel
def add_one(record):
    add(record, 1)


@kernel
def add_step(record):
    add(record, step_of(record))


def test_code_that_names_no_added_field_is_compiled_once_and_changes_the_record_itself(tmp_path, monkeypatch):
    monkeypatch.setenv("BOOKGEN_CACHE_DIR", str(tmp_path))
    for layout in (BASE, WITH_STEP, WITH_OTHER):
        add_one(record := new_record(layout))
        assert record["count"] == 1
    assert len([*tmp_path.glob("*add_one-*")]) == 1


def test_a_field_that_only_a_callee_names_is_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("BOOKGEN_CACHE_DIR", str(tmp_path))
    record = new_record(WITH_STEP)
    record["step"] = 5
    add_step(record)
    assert record["count"] == 5
