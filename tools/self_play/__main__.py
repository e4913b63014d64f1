"""Run any command with the compiled search: `python -m tools.self_play tools.deals demon`."""

import runpy
import sys

from tools.self_play.stand_in import StandIn

if len(sys.argv) < 2:
    raise SystemExit(__doc__)
StandIn().install()
del sys.argv[0]
runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
