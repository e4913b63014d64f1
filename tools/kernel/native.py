"""Compiles the kernel for this machine with GCC, for training and for the sanitizers."""

import subprocess
from pathlib import Path

from tools.kernel.webassembly import SOURCES

# Without fused multiply-adds, every processor rounds alike. GCC's unroll-and-jam undoes the vectorising.
FAST = ("-O3", "-march=native", "-ffp-contract=off", "-fno-trapping-math", "-fno-loop-unroll-and-jam")
# Calls between the kernel's files must not reach a function of the same name in the C library.
LIBRARY = ("-shared", "-fPIC", "-fno-semantic-interposition", "-Wl,-Bsymbolic")


def compile_native(driver: Path, output: Path, *flags: str) -> Path:
    """Compile the kernel together with one more C file, which may include its headers. Returns `output`."""
    sources = [*sorted(SOURCES.glob("*.c")), driver]
    command = ["gcc", "-std=gnu11", *flags, "-iquote", SOURCES, *sources, "-o", output, "-lm"]
    subprocess.run(list(map(str, command)), check=True)
    return output
