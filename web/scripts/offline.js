// Registers the service worker, and tells Python about offline use, new releases and installing.
// None of this happens over plain HTTP, or in a frame, whose outer page cannot be opened offline.
import { send } from "./bridge.js";
import { absoluteUrl } from "./build-info.js";
import { isFramed, isFramedByAnotherSite } from "./iframe.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

let registration = null;
let installPrompt = null;
let watching = false;
let isOfflineReady = false;

// This event may come before Python has started, so it is kept.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  if (watching) send("signal", "installable");
});

export function install() {
  installPrompt?.prompt();
  installPrompt = null;
}

function setOfflineReady(ready) {
  if (ready !== isOfflineReady) send("signal", ready ? "offline_ready" : "offline_lost");
  isOfflineReady = ready;
}

// Asks the service worker whether every file is cached. An old worker may never answer, and the
// page then does not say that it works offline.
function checkCache() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => setOfflineReady(data);
  registration.active?.postMessage("check", [port2]);
}

function watchWorker(worker, isUpdate) {
  const report = () => {
    if (isUpdate && worker.state === "installed") send("signal", "update_ready");
    if (worker.state === "activated") checkCache();
  };
  worker?.addEventListener("statechange", report);
  if (worker) report();
}

async function register() {
  registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  const watchNewest = () =>
    watchWorker(registration.installing ?? registration.waiting, !!registration.active);
  watchWorker(registration.active, false);
  watchNewest();
  registration.addEventListener("updatefound", watchNewest);
}

// Another app on this origin may clear every cache, or remove every worker, at any time.
async function checkAgain() {
  if ((await navigator.serviceWorker.getRegistration()) !== registration) {
    setOfflineReady(false);
    return register();
  }
  checkCache();
  await registration.update();
}

function checkPeriodically() {
  const check = () => document.hidden || checkAgain().catch(() => {});
  setInterval(check, CHECK_EVERY_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}

// On hosts such as itch.io each upload has a numbered folder: html/123/, html/124/. This removes
// the service workers and caches that earlier uploads have left in the browser.
async function removeEarlierUploads() {
  const here = absoluteUrl(".");
  const unnumbered = (scope) => scope.replace(/\d[\d-]*/g, "0");
  for (const name of await caches.keys()) {
    const scope = /^pygames (\S+) \w+$/.exec(name)?.[1];
    if (!scope || scope === here || unnumbered(scope) !== unnumbered(here)) continue;
    const earlier = await navigator.serviceWorker.getRegistration(scope);
    if (earlier?.scope === scope) await earlier.unregister();
    await caches.delete(name);
  }
}

export async function watchReleases() {
  watching = true;
  if (installPrompt) setTimeout(send, 0, "signal", "installable");
  try {
    if (!isFramed) {
      await register();
      checkPeriodically();
    } else if (isFramedByAnotherSite()) {
      // Only in another site's frame is our storage separate from that of an installed copy.
      await removeEarlierUploads();
    }
  } catch {
    // There are no service workers here, or they are blocked.
  }
}

export function reload() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => {
    if (waiting.state !== "activating") location.reload();
  });
  waiting.postMessage("take over");
}
