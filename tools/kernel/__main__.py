"""Rebuild game/data/kernel.wasm: `python -m tools.kernel`. The first run installs a 100 MB compiler."""

from tools.kernel.webassembly import MODULE, compile_module

MODULE.write_bytes(compile_module())
print(f"Wrote {MODULE.name}, {MODULE.stat().st_size:,} bytes.")
