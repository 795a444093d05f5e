// Progress and failure of the start. The messages are in the page, and boot.js shows them.
import { address, layout } from "./layout.js";
import { reuseDownloads, watchCompilation } from "./patches.js";

const STALLED_MS = 10_000;
const DOWNLOAD_SHARE = 0.85;
const STEPS = 12;
const RUNTIME_SCRIPTS = ["pyodide.js", "pyodide.asm.js", "pyscript/core.js"];

const panel = document.getElementById("loading");
const bar = panel.querySelector("progress");
const total = Object.values(layout.sizes).reduce((sum, size) => sum + size);
let received = 0;
let stall;
let stalled = false;
let restoreFetch;
let restoreWebAssembly;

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

function onCompileFailure(error) {
  // A cut download does not compile either. The delay lets that be reported first.
  setTimeout(fail, 500, error instanceof WebAssembly.CompileError ? "old" : "crash");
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

// Takes over the downloads that boot.js has begun, and reports whatever stops the start.
export function watchStart() {
  const responses = new Map(
    Object.entries(layout.sizes).map(([path, size]) => [address(path), download(path, size)]),
  );
  delete globalThis.pygamesDownloads;
  restoreFetch = reuseDownloads(responses);
  restoreWebAssembly = watchCompilation(onCompileFailure);
  addEventListener("unhandledrejection", onError);
  RUNTIME_SCRIPTS.forEach(watchSyntax);
  advance(0);
}

export function finish() {
  clearTimeout(stall);
  restoreFetch();
  restoreWebAssembly();
  removeEventListener("unhandledrejection", onError);
  panel.remove();
}
