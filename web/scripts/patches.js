// Every workaround for what Pyodide and PyScript do inside. Each is needed for a correct start.
// e2e/test_patches.py fails when a new version of a library makes one of them useless.

// Pyodide imports its second script as pyodide.asm.mjs, and some servers give .mjs a media type
// that browsers refuse to run. So the site has it as .js, and it is imported here.
export async function startPyodide(folder) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${folder}/pyodide.js`),
    import(`${folder}/pyodide.asm.js`),
  ]);
  return loadPyodide({ indexURL: folder, createPyodideModule });
}

// Pyodide waits for ever if its WebAssembly does not compile, so onFailure is told instead.
// It also needs a media type that not every server knows. Returns a function that undoes this.
export function watchCompilation(onFailure) {
  const { instantiateStreaming } = WebAssembly;
  const headers = { "Content-Type": "application/wasm" };
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      let response = await source;
      if (response.headers.get("Content-Type") !== headers["Content-Type"]) {
        response = new Response(response.body, { headers });
      }
      return await instantiateStreaming(response, imports);
    } catch (error) {
      onFailure(error);
      throw error;
    }
  };
  return () => (WebAssembly.instantiateStreaming = instantiateStreaming);
}

// Pyodide reports neither the progress nor the failure of a download. So the page fetches the large
// files itself, and Pyodide is handed those responses. Returns a function that undoes this.
export function reuseDownloads(responses) {
  const plainFetch = globalThis.fetch;
  globalThis.fetch = (resource, options) => {
    const url = String(resource.url ?? resource);
    const response = responses.get(url) ?? plainFetch(resource, options);
    responses.delete(url);
    return response;
  };
  return () => (globalThis.fetch = plainFetch);
}

// Pyodide avoids WebAssembly's garbage collection on iOS, where it crashes. An iPad claims to be a
// Mac, and Pyodide tells them apart by touch points. A worker has none, so it gets the page's.
export function overrideNavigator(properties) {
  for (const [name, value] of Object.entries(properties)) {
    Object.defineProperty(navigator, name, { value });
  }
}

// PyScript opens an IndexedDB database even when told to cache nothing, and cannot start where
// storage is blocked, as it may be in a frame. So it is given an empty imitation.
// Returns a function that undoes this.
export function fakeIndexedDB() {
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const store = { getAllKeys: () => successfulRequest([]), clear: () => successfulRequest() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const value = { open: () => successfulRequest(database) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
  return () => {
    delete globalThis.indexedDB;
    if (real) Object.defineProperty(globalThis, "indexedDB", real);
  };
}

function successfulRequest(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

// PyScript loads its plugins for MicroPython too, although no script uses MicroPython. The site
// leaves their files out, so they have to be turned off there as well.
export function configureMicroPython(config) {
  const element = document.createElement("mpy-config");
  element.textContent = JSON.stringify(config);
  document.head.append(element);
}
