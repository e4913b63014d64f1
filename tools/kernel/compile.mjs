// Runs clang on files in memory. Reads {compiler, arguments, files} as JSON, and writes the module's bytes.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

console.log = () => {}; // The compiler would report its loading among the module's bytes.

const job = JSON.parse(readFileSync(0, "utf8"));
const { runClang } = await import(pathToFileURL(job.compiler));
const files = await runClang(["clang", ...job.arguments, "-o", "module"], job.files);
process.stdout.write(files.module);
