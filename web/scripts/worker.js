// A worker's entry. The first message says where things are; each later one is a request.
import { startPyodide } from "./pyodide.js";

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

// Pyodide avoids WebAssembly's garbage collection on iOS, where it crashes. It knows an iPad that
// passes for a Mac by its platform and touch points, which only the page's navigator has right.
function describeDevice(device) {
  for (const [name, value] of Object.entries(device)) {
    Object.defineProperty(navigator, name, { value });
  }
}

async function start({ runtime, wheel, device }) {
  describeDevice(device);
  // Pyodide would wait for ever for a runtime that it cannot have.
  const { instantiateStreaming } = WebAssembly;
  const refused = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const headers = { "Content-Type": "application/wasm" };
        return await instantiateStreaming(new Response((await source).body, { headers }), imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
  const loaded = Promise.all([startPyodide(runtime), download(wheel)]);
  const [pyodide, archive] = await Promise.race([loaded, refused]);
  pyodide.unpackArchive(archive, "wheel");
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
