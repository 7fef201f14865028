from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.browser import browser  # noqa: F401
from tests.support.game import play, screens  # noqa: F401

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """The one browser keeps an event loop running from its first use, so its tests come last."""
    items.sort(key=lambda item: "browser" in item.fixturenames)


@pytest.fixture(scope="session", autouse=True)
def _own_state_folder(tmp_path_factory):
    """Each build notes there which spec owns its book."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _bytecode_is_kept():
    """Without it, each command that a test runs would spend a second compiling the sources."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public reference data is not at ../shared/data")
    return folder
