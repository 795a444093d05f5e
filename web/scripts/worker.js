// A web worker's entry point. The first message has the addresses of Pyodide and our wheel.
// Each later one is a request for pygames.lab.worker.
import { overrideNavigator, startPyodide, watchCompilation } from "./patches.js";

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

async function start({ runtime, wheel, device }) {
  overrideNavigator(device);
  const failed = new Promise((_, reject) => watchCompilation(reject));
  const loaded = Promise.all([startPyodide(runtime), download(wheel)]);
  const [pyodide, archive] = await Promise.race([loaded, failed]);
  pyodide.unpackArchive(archive, "wheel");
  pyodide.runPython("import site; site.addsitedir('.')"); // This reads the wheel's .pth file.
  return pyodide.runPython("from pygames.lab.worker import answer; answer");
}

let answering = null;

self.onmessage = async ({ data }) => {
  if (!answering) {
    answering = start(data);
    return;
  }
  try {
    self.postMessage({ answer: (await answering)(data) });
  } catch (error) {
    self.postMessage({
      failure: String(error.message ?? error)
        .trim()
        .split("\n")
        .at(-1),
    });
  }
};
