// Has PyScript install our wheel and run it.
import { address, layout } from "./layout.js";
import { fail, watchStart } from "./loading.js";
import { hideDatabase, restoreDatabase } from "./no-database.js";
import { startPyodide } from "./pyodide.js";

const UNUSED_PLUGINS = [
  "codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal",
];

const TUNING = `
import gc, sys, zipimport
# pygames.browser.start turns it on again.
gc.disable()
# PyScript writes its source into the current folder. The library has it compiled.
sys.path.remove("")
# Each installed package would have the library's index read again, though it never changes.
zipimport.zipimporter.invalidate_caches = lambda importer: None
`;

export async function startPython() {
  watchStart();
  hideDatabase();
  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  // PyScript would load them for MicroPython, although no script uses it.
  const micropython = document.createElement("mpy-config");
  micropython.textContent = JSON.stringify({ plugins });
  const script = document.createElement("script");
  script.type = "py";
  script.textContent = "from pygames.browser.start import start; start()";
  script.setAttribute("async", "false");
  script.setAttribute("config", JSON.stringify({
    interpreter: import.meta.url,
    packages: [address(layout.wheel)],
    packages_cache: "never",
    index_urls: [address(layout.runtime)], // Otherwise PyScript loads its list of known packages.
    plugins,
  }));
  script.addEventListener("py:ready", restoreDatabase);
  document.head.append(micropython, script);
  import(address(`${layout.runtime}/pyscript/core.js`)).catch(() => fail("download"));
  const pyodide = await startPyodide(address(layout.runtime));
  pyodide.runPython(TUNING);
  return pyodide;
}
