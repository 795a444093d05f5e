// Offline use, new releases and installing. Plain HTTP has none of them, and plays all the same.
// Nor has a frame, as the page around it cannot be opened offline.
import { send } from "./bridge.js";
import { address } from "./layout.js";
import { isFramed, isFramedByAnotherSite } from "./policy.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

let registration = null;
let installPrompt = null;
let watching = false;
let claimed = false;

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

function claim(ready) {
  if (ready !== claimed) send("signal", ready ? "offline_ready" : "offline_lost");
  claimed = ready;
}

// A worker of an older release may never answer, and then nothing is claimed.
function checkCache() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => claim(data);
  registration.active?.postMessage("check", [port2]);
}

function follow(worker, isUpdate) {
  const report = () => {
    if (isUpdate && worker.state === "installed") send("signal", "update_ready");
    if (worker.state === "activated") checkCache();
  };
  worker?.addEventListener("statechange", report);
  if (worker) report();
}

async function register() {
  registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  const followNewest = () =>
    follow(registration.installing ?? registration.waiting, !!registration.active);
  follow(registration.active, false);
  followNewest();
  registration.addEventListener("updatefound", followNewest);
}

// Another app on this origin may clear every cache, or remove every worker, at any time.
async function checkAgain() {
  if ((await navigator.serviceWorker.getRegistration()) !== registration) {
    claim(false);
    return register();
  }
  checkCache();
  await registration.update();
}

function checkNowAndThen() {
  const check = () => document.hidden || checkAgain().catch(() => {});
  setInterval(check, CHECK_EVERY_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}

// Earlier releases installed themselves in frames too, once for each upload: html/123/, html/124/.
async function removeEarlierUploads() {
  const here = address(".");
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
      checkNowAndThen();
    } else if (isFramedByAnotherSite()) {
      // Only there is our storage kept apart from that of a copy which the player has installed.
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
