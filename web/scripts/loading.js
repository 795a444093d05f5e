// Progress and failure of the start. The messages are in the page, and boot.js shows them.
import { address, layout } from "./layout.js";

const STALLED_MS = 10_000;
const DOWNLOAD_SHARE = 0.85;
const STEPS = 12;
const RUNTIME_SCRIPTS = ["pyodide.js", "pyodide.asm.js", "pyscript/core.js"];

const panel = document.getElementById("loading");
const bar = panel.querySelector("progress");
const { fetch: plainFetch, WebAssembly: wasm } = globalThis;
const { instantiateStreaming } = wasm;
const total = Object.values(layout.sizes).reduce((sum, size) => sum + size);
let received = 0;
let stall;
let stalled = false;

const tell = (detail) => panel.dispatchEvent(new CustomEvent("news", { detail }));

export function fail(reason) {
  clearTimeout(stall);
  tell(reason);
}

function advance(bytes) {
  received += bytes;
  // Every change of the bar is a frame to paint, while the processor has better things to do.
  const value = (DOWNLOAD_SHARE * Math.floor((STEPS * received) / total)) / STEPS;
  if (bar.value !== value) bar.value = value;
  clearTimeout(stall);
  if (stalled) setStalled(false);
  if (received < total) stall = setTimeout(setStalled, STALLED_MS, true);
}

function setStalled(now) {
  stalled = now;
  tell(now ? "slow" : "loading");
}

async function measure(response, size) {
  // The service worker has whole files only, and copying one to count it would slow the start.
  if (response.ok && navigator.serviceWorker?.controller) return advance(size);
  const reader = response.clone().body.getReader();
  let left = size;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    left -= part.value.length;
    advance(part.value.length);
  }
  if (left || !response.ok) throw new Error(`${response.url} is missing or cut off`);
}

function download(path, size) {
  const response = globalThis.pygamesDownloads[path];
  const whole = response.then((arrived) => measure(arrived, size));
  whole.catch(() => fail("download"));
  return response;
}

// Compiling while downloading needs a media type that not every server knows.
async function instantiate(source, imports) {
  let response = await source;
  const headers = { "Content-Type": "application/wasm" };
  if (response.headers.get("Content-Type") !== headers["Content-Type"]) {
    response = new Response(response.body, { headers });
  }
  try {
    return await instantiateStreaming(response, imports);
  } catch (error) {
    // A cut download does not compile either: let that be noticed first.
    setTimeout(fail, 500, error instanceof wasm.CompileError ? "old" : "crash");
    throw error;
  }
}

function onError({ reason }) {
  const isNetwork =
    reason instanceof TypeError && /fetch|import|load|network/i.test(reason.message);
  fail(isNetwork ? "download" : "crash");
}

// Only here does a SyntaxError mean an old browser: later it may as well be bad JSON.
function watchSyntax(script) {
  import(address(`${layout.runtime}/${script}`)).catch((error) => {
    if (error instanceof SyntaxError) fail("old");
  });
}

// Pyodide fetches its large files one after another, reports no progress, and waits for ever if
// one fails. So boot.js fetches them all at once, and they are handed over here when it asks.
export function watchStart() {
  const early = new Map(
    Object.entries(layout.sizes).map(([path, size]) => [address(path), download(path, size)]),
  );
  delete globalThis.pygamesDownloads;
  globalThis.fetch = (resource, options) => {
    const url = String(resource.url ?? resource);
    const response = early.get(url) ?? plainFetch(resource, options);
    early.delete(url);
    return response;
  };
  wasm.instantiateStreaming = instantiate;
  addEventListener("unhandledrejection", onError);
  RUNTIME_SCRIPTS.forEach(watchSyntax);
  advance(0);
}

export function finish() {
  clearTimeout(stall);
  globalThis.fetch = plainFetch;
  wasm.instantiateStreaming = instantiateStreaming;
  removeEventListener("unhandledrejection", onError);
  panel.remove();
}
