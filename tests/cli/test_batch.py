"""A batch leaves nothing running, however it ends."""

import multiprocessing
import threading
from itertools import islice

import pytest

from game.cli.batch import batch


@pytest.mark.parametrize("taken", [1, 1000])
def test_the_pool_is_closed_before_a_batch_returns(taken):
    threads, children = threading.enumerate(), multiprocessing.active_children()
    with batch(abs, range(1000), 2, "Counting") as results:
        assert list(islice(results, taken)) == list(range(taken))
    assert set(threading.enumerate()) <= set(threads)
    assert set(multiprocessing.active_children()) <= set(children)
