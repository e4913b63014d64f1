// Runs a Python script in Pyodide. Reads a job as JSON on stdin; `folder` is the script's working directory.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { modules, script, folder, library, env } = JSON.parse(readFileSync(0, "utf8"));
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide", "pyodide.mjs")));

// Left to Node, an error would be printed with its line of source, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

// Without indexURL, Pyodide would guess its folder from a stack trace, which brackets and accents garble.
const indexURL = join(modules, "pyodide");
const python = await loadPyodide({ indexURL, stdLibURL: library ?? undefined, env });
python.mountNodeFS("/work", folder);
python.FS.chdir("/work");
python.runPython(script);
