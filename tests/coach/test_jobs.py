import pickle
import subprocess
import sys

from game.coach.facts import Proof
from game.coach.jobs import AskChance, AskHint, AskReport, AskReview, AskTry, AskVerdict
from game.coach.work import run_to_end
from game.engine import DEMON, DRAW, numbered_deal
from tests.coach.asking import ask, course, is_a_win


def test_verdicts():
    own_deck = numbered_deal(2)._replace(number=None)
    assert is_a_win(course(DEMON, 2)[0], run_to_end(AskVerdict(own_deck, DEMON, ()).work()).line)
    assert ask(AskVerdict, DEMON, 1) == Proof("unwinnable")


def test_every_job_reaches_the_worker_and_has_an_effort():
    game = numbered_deal(2), DEMON, (DRAW,)
    for job in (
        AskVerdict(*game),
        AskHint(*game, True),
        AskChance(*game),
        AskTry(*game, ()),
        AskReview(*game),
        AskReport(*game),
    ):
        assert pickle.loads(pickle.dumps(job)).effort() > 0


def test_a_cancelled_job_leaves_nothing_behind():
    job = AskHint(numbered_deal(5), DEMON, (DRAW,) * 13, peek=False)
    work = job.work()
    next(work)
    work.close()
    assert run_to_end(job.work()).move is not None


def test_what_the_page_imports_leaves_the_search_alone():
    coach = [f"game.coach.{name}" for name in ("finish", "jobs", "memory", "hints.nudge", "hints.reasons")]
    code = f"import sys, {', '.join(coach)}, game.deals.starters, game.text.review; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "game.coach.memory" in loaded
    assert "game.coach.kernel" not in loaded
    assert "game.solver" not in loaded.replace("game.solver ", "")
