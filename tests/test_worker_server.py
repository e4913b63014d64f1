"""The worker's Python half, which needs no browser."""

import json
from types import SimpleNamespace

import pytest

from game.coach.jobs import AskVerdict
from game.coach.work import Draft
from game.engine import DEMON, numbered_deal
from game.web import worker


def serve(server, job, number=1):
    server.receive(json.dumps({"id": number, "job": job}))
    while server.run_slice():
        pass


def test_a_job_and_its_answer_cross_with_their_types():
    sent = []
    serve(worker.JobServer(sent.append), worker.pack(AskVerdict(numbered_deal(1), DEMON, ())))
    assert worker.unpack(json.loads(sent[-1])["answer"]).verdict == "unwinnable"


def test_each_draft_goes_out_once_with_the_progress(monkeypatch):
    sent, unpack = [], worker.unpack
    job = SimpleNamespace(effort=lambda: 4, work=lambda: iter([1, Draft("half"), 1]))
    monkeypatch.setattr(worker, "unpack", lambda _: job)
    monkeypatch.setattr(worker, "SLICE_SECONDS", 0)
    monkeypatch.setattr(worker, "PROGRESS_EVERY_SECONDS", 0)
    serve(worker.JobServer(lambda text: sent.append(json.loads(text))), "")
    reports = [(each["progress"], unpack(each["draft"])) for each in sent[:-1]]
    assert reports == [(1 / 2, None), (1 / 2, "half"), (2 / 3, None)]


@pytest.mark.parametrize(("slices", "order"), [(3, ["answer", "freed"]), (50, ["freed", "answer"])])
def test_a_replaced_job_is_freed_after_a_quick_answer_but_before_a_slow_one(monkeypatch, slices, order):
    events = []

    def work(length):
        try:
            yield from [1] * length
        except GeneratorExit:
            events.append("freed")
            raise

    monkeypatch.setattr(
        worker, "unpack", lambda length: SimpleNamespace(effort=lambda: 9, work=lambda: work(length))
    )
    monkeypatch.setattr(worker, "SLICE_SECONDS", 0)
    server = worker.JobServer(lambda text: "answer" in json.loads(text) and events.append("answer"))
    server.receive(json.dumps({"id": 1, "job": 1000}))
    server.run_slice()
    serve(server, slices, 2)
    assert events == order
