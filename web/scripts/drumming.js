// Someone who hurries a show along by tapping one spot must not hit the decision that comes up there.
import { screen } from "./render.js";

const PAUSE_MS = 900;
const SAME_SPOT_PX = 40;
// Whoever still taps after this long has seen the decision, and means it.
const PATIENCE_MS = 2500;

// The latest tap of a run that began, or went on, while the page was busy.
let run = null;

export const isSameSpot = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < SAME_SPOT_PX;

export function isDrumming({ timeStamp, clientX: x, clientY: y, detail }) {
  if (!detail) return false; // The keyboard, or a screen reader.
  const goesOn = run && timeStamp - run.timeStamp < PAUSE_MS && isSameSpot(run, { x, y });
  const isBusy = document.body.dataset.state === "busy";
  const drums = goesOn && timeStamp - screen.since < PATIENCE_MS;
  run = isBusy || drums ? { timeStamp, x, y } : null;
  return !!drums;
}
