// Has PyScript install our wheel and run it.
import { absoluteUrl, buildInfo } from "./build-info.js";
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

// Python has started before our wheel is installed, so it must be told to read its .pth file.
const START = `import site; site.addsitedir(site.getsitepackages()[0])
from pygames.browser.start import start; start()`;

// Returns the promise of Pyodide, which page.js hands to PyScript.
export function startPython() {
  watchStart();
  const restoreIndexedDB = fakeIndexedDB();
  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  configureMicroPython({ plugins });
  const script = document.createElement("script");
  script.type = "py";
  script.textContent = START;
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
