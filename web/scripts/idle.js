// Tells Python when the page has stood still for a moment, for work that must not delay a tap.
import { send } from "./bridge.js";

const STILL_FOR_MS = 500;

let timer = null;

function tell() {
  timer = null;
  send("idle");
}

// Starts the wait again. Call it whenever the page is drawn.
export function postponeIdle() {
  clearTimeout(timer);
  timer = setTimeout(tell, STILL_FOR_MS);
}

// A finger that comes down is about to tap.
export function watchPresses() {
  addEventListener("pointerdown", () => timer && postponeIdle(), { capture: true });
}
