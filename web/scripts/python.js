// Has PyScript install our wheel and run it.
import { address, layout } from "./layout.js";
import { fail, watchStart } from "./loading.js";
import { hideDatabase, restoreDatabase } from "./no-database.js";
import { startPyodide } from "./pyodide.js";

const UNUSED_PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "error",
  "py-editor",
  "py-game",
  "py-terminal",
];

const TUNING = `
import gc, sys, zipimport
from types import SimpleNamespace
from pyodide import _package_loader
# pygames.browser.start turns it on again.
gc.disable()
# PyScript writes its source into the current folder. The library has it compiled.
sys.path.remove("")
# Each installed package would have the library's index read again, though it never changes.
zipimport.zipimporter.invalidate_caches = lambda importer: None
# Our wheel is pure Python, has no requirements and comes from no index. So nothing need look for
# native libraries in it, and micropip's parsers, which are slow to import, are never of use.
_package_loader.get_dynlibs = lambda *wheel: []
class Requirement:
    def __init__(self, text):
        raise ValueError(f"not a wheel's address: {text}")
for module, names in {
    "mousebender.simple": dict(from_project_details_html=None),
    "packaging.src.packaging.markers": dict(default_environment=dict),
    "packaging.src.packaging.requirements": dict(Requirement=Requirement, InvalidRequirement=ValueError),
}.items():
    sys.modules[f"micropip._vendored.{module}"] = SimpleNamespace(**names)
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
  script.setAttribute(
    "config",
    JSON.stringify({
      interpreter: import.meta.url,
      packages: [address(layout.wheel)],
      packages_cache: "never",
      index_urls: [address(layout.runtime)], // Otherwise PyScript loads its list of known packages.
      plugins,
    }),
  );
  script.addEventListener("py:ready", restoreDatabase);
  document.head.append(micropython, script);
  import(address(`${layout.runtime}/pyscript/core.js`)).catch(() => fail("download"));
  const pyodide = await startPyodide(address(layout.runtime));
  pyodide.runPython(TUNING);
  return pyodide;
}
