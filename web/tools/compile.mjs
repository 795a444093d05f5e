// Writes a .pyc beside every .py under the current folder. Arguments: node_modules, a stdlib zip.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
// Tracebacks keep their line numbers; their columns only add to the download.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/sources", process.cwd());
try {
  pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message.trim().split("\n").slice(-4).join("\n"));
  process.exitCode = 1;
}
