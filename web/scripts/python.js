// Has PyScript install our wheel and run it.
import { absoluteUrl, buildInfo } from "./build-info.js";
import { READ_PTH_FILES } from "./import-path.js";
import { fail, watchStart } from "./loading.js";
import { configureMicroPython, fakeIndexedDB, startPyodide } from "./patches.js";

const UNUSED_PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "error",
  "py-editor",
  "py-game",
  "py-terminal",
];

// Returns the promise of Pyodide, which page.js hands to PyScript.
export function startPython() {
  watchStart();
  const restoreIndexedDB = fakeIndexedDB();
  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  configureMicroPython({ plugins });
  const script = document.createElement("script");
  script.type = "py";
  script.textContent = `${READ_PTH_FILES}; from pygames.browser.start import start; start()`;
  script.setAttribute("async", "false");
  script.setAttribute(
    "config",
    JSON.stringify({
      interpreter: import.meta.url,
      packages: [absoluteUrl(buildInfo.wheel)],
      packages_cache: "never",
      // Otherwise PyScript loads its list of known packages.
      index_urls: [absoluteUrl(buildInfo.runtime)],
      plugins,
    }),
  );
  script.addEventListener("py:ready", restoreIndexedDB);
  document.head.append(script);
  import(absoluteUrl(`${buildInfo.runtime}/pyscript/core.js`)).catch(() => fail("download"));
  return startPyodide(absoluteUrl(buildInfo.runtime));
}
