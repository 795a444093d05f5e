// Reports the progress or failure of the start. The messages are in index.html; boot.js shows them.
import { absoluteUrl, buildInfo } from "./build-info.js";
import { reuseDownloads, watchCompilation } from "./patches.js";

const STALLED_MS = 10_000;
const DOWNLOAD_SHARE = 0.85;
const STEPS = 12;
const RUNTIME_SCRIPTS = ["pyodide.js", "pyodide.asm.js", "pyscript/core.js"];

const panel = document.getElementById("loading");
const bar = panel.querySelector("progress");
const total = Object.values(buildInfo.sizes).reduce((sum, size) => sum + size);
let received = 0;
let stallTimer;
let stalled = false;
let restoreFetch;
let restoreWebAssembly;

const setStatus = (detail) => panel.dispatchEvent(new CustomEvent("status", { detail }));

export function fail(reason) {
  clearTimeout(stallTimer);
  setStatus(reason);
}

function advance(bytes) {
  received += bytes;
  // The bar moves in a few steps, since painting each change would slow the start.
  const value = (DOWNLOAD_SHARE * Math.floor((STEPS * received) / total)) / STEPS;
  if (bar.value !== value) bar.value = value;
  clearTimeout(stallTimer);
  if (stalled) setStalled(false);
  if (received < total) stallTimer = setTimeout(setStalled, STALLED_MS, true);
}

function setStalled(isStalled) {
  stalled = isStalled;
  setStatus(isStalled ? "slow" : "loading");
}

async function trackProgress(response, size) {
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

function watchDownload(path, size) {
  const response = globalThis.pygamesDownloads[path];
  const whole = response.then((arrived) => trackProgress(arrived, size));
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
  import(absoluteUrl(`${buildInfo.runtime}/${script}`)).catch((error) => {
    if (error instanceof SyntaxError) fail("old");
  });
}

// Takes over the downloads that boot.js has begun, and reports whatever stops the start.
export function watchStart() {
  const responses = new Map(
    Object.entries(buildInfo.sizes).map(([path, size]) => [
      absoluteUrl(path),
      watchDownload(path, size),
    ]),
  );
  delete globalThis.pygamesDownloads;
  restoreFetch = reuseDownloads(responses);
  restoreWebAssembly = watchCompilation(onCompileFailure);
  addEventListener("unhandledrejection", onError);
  RUNTIME_SCRIPTS.forEach(watchSyntax);
  advance(0);
}

export function finish() {
  clearTimeout(stallTimer);
  restoreFetch();
  restoreWebAssembly();
  removeEventListener("unhandledrejection", onError);
  panel.remove();
}
