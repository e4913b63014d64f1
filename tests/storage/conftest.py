import pytest

from game.storage import fields
from tests.storage.rig import Device, deal_or_twin, lower_limits


@pytest.fixture(autouse=True)
def twin_deals(monkeypatch):
    monkeypatch.setattr(fields, "numbered_deal", deal_or_twin)


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def tab(device):
    return device.tab()


@pytest.fixture
def cramped():
    """Limits so low that a few dozen games are filed in batches and folded into totals."""
    with pytest.MonkeyPatch.context() as limits:
        lower_limits(limits, folding=True)
        yield limits
