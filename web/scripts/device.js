// Keeps the screen awake, and tells Python about the device: its language, date and visibility.
import { send } from "./bridge.js";
import { loadEmblems } from "./emblems.js";
import { frameAllows } from "./iframe.js";
import { onUserActivation } from "./user-activation.js";

const DATE_CHECK_MS = 10_000;

let wantsAwake = false;
// The promise of the wake lock that is held or requested. Plain HTTP and some frames allow none.
let lock = null;

export function keepAwake(awake) {
  if (awake === wantsAwake) return;
  wantsAwake = awake;
  renewLock();
}

function renewLock() {
  lock?.then((held) => held?.release());
  const possible = !document.hidden && frameAllows("screen-wake-lock");
  lock = wantsAwake && possible && navigator.wakeLock ? requestLock() : null;
}

// A lock that is refused or taken back is forgotten, so that the next gesture asks again.
function requestLock() {
  const forget = () => {
    if (lock === request) lock = null;
  };
  const request = navigator.wakeLock.request("screen").then((held) => {
    held.addEventListener("release", forget);
    return held;
  }, forget);
  return request;
}

// The dialog halts the page, so it opens only once Python has finished with the tap.
export const printPage = () => void loadEmblems().then(() => setTimeout(print));
export const cores = () => navigator.hardwareConcurrency || 1;
export const languages = () => navigator.languages.join(" ") || navigator.language;
export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function watchDevice() {
  onUserActivation(() => {
    if (!lock) renewLock();
  });
  document.addEventListener("visibilitychange", () => {
    renewLock(); // The browser lets go of it whenever the page is hidden.
    send("signal", document.hidden ? "hidden" : "shown");
  });
  addEventListener("online", () => send("signal", "online"));
  addEventListener("beforeprint", () => send("signal", "printing"));
  addEventListener("pagehide", () => send("signal", "hidden"));
  let date = today();
  setInterval(() => {
    if (date === today()) return;
    date = today();
    send("signal", "shown");
  }, DATE_CHECK_MS);
  addEventListener("storage", ({ key }) => {
    if (key === null || /^pygames:(?!draft:)/.test(key)) send("signal", "storage");
  });
  // A page that comes back from the back/forward cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && send("signal", "storage"));
}
