import os
from contextlib import ExitStack
from functools import cache

import pytest

from tests.net.lan import Lan, why_no_namespaces
from tests.net.players import Party
from tests.net.programs import Programs

_why_not = cache(why_no_namespaces)


@pytest.fixture
def on_lan(tmp_path):
    """`on_lan(machines)` gives `Programs` that run in namespaces."""
    if why := _why_not():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    with ExitStack() as made:

        def make(machines, host_wait=None):
            lan = made.enter_context(Lan(machines))
            return made.enter_context(Programs(tmp_path, lan, host_wait))

        yield make


@pytest.fixture
def on_loopback(tmp_path):
    with Programs(tmp_path) as programs:
        yield programs


@pytest.fixture
def party(data_folder):
    with Party() as party:
        yield party
    assert not (log := data_folder / "errors.log").exists(), log.read_text()
