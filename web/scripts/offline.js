// Offline use, new releases and installing. Plain HTTP has none of them, and plays all the same.
import { send } from "./bridge.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

let registration = null;
let installPrompt = null;
let watching = false;

// This may come long before Python is there to hear of it.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  if (watching) send("signal", "installable");
});

export function install() {
  installPrompt?.prompt();
  installPrompt = null;
}

function follow(worker, isUpdate) {
  const report = () => {
    if (isUpdate && worker.state === "installed") send("signal", "update_ready");
    if (!isUpdate && worker.state === "activated") send("signal", "offline_ready");
  };
  worker?.addEventListener("statechange", report);
  if (worker) report();
}

function checkNowAndThen() {
  const check = () => document.hidden || registration.update().catch(() => {});
  setInterval(check, CHECK_EVERY_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}

export async function watchReleases() {
  watching = true;
  if (installPrompt) setTimeout(send, 0, "signal", "installable");
  try {
    registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    return; // There are no service workers here, or they are blocked.
  }
  if (!registration) return;
  const followNewest = () =>
    follow(registration.installing ?? registration.waiting, !!registration.active);
  follow(registration.active, false);
  followNewest();
  registration.addEventListener("updatefound", followNewest);
  checkNowAndThen();
}

export function reload() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => {
    if (waiting.state !== "activating") location.reload();
  });
  waiting.postMessage("take over");
}
