"""The worker's Python half, which needs no browser."""

import json

import pytest

from game.web import worker


@pytest.mark.parametrize(("slices", "order"), [(3, ["reply", "freed"]), (50, ["freed", "reply"])])
def test_a_replaced_job_is_freed_after_a_quick_answer_but_before_a_slow_one(monkeypatch, slices, order):
    events = []

    def job(request):
        try:
            yield from [0.5] * request["slices"]
        except GeneratorExit:
            events.append("freed")
            raise
        return {}

    monkeypatch.setattr(worker.jobs, "start", job)
    monkeypatch.setattr(worker, "SLICE_SECONDS", 0)
    server = worker.Server(lambda text: "reply" in json.loads(text) and events.append("reply"))
    server.receive(json.dumps({"id": 1, "request": {"slices": 1000}}))
    server.run_slice()
    server.receive(json.dumps({"id": 2, "request": {"slices": slices}}))
    while server.run_slice():
        pass
    assert events == order
