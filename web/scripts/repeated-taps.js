// A player may tap one spot again and again to skip animations. This recognises such taps, so that
// they do not press a button that appears on that spot.
import { screen } from "./render.js";

const LONGEST_GAP_MS = 900;
const SAME_SPOT_PX = 40;
// A player who still taps this long after the button appeared has seen it, and means to press it.
const IGNORE_FOR_MS = 2500;

// The latest of a series of taps that began while the page was busy.
let lastTap = null;

export const isSameSpot = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < SAME_SPOT_PX;

export function isRepeatedTap({ timeStamp, clientX: x, clientY: y, detail }) {
  if (!detail) return false; // The keyboard, or a screen reader.
  const continuesSeries =
    lastTap && timeStamp - lastTap.timeStamp < LONGEST_GAP_MS && isSameSpot(lastTap, { x, y });
  const isBusy = document.body.dataset.state === "busy";
  const isRepeat = continuesSeries && timeStamp - screen.since < IGNORE_FOR_MS;
  lastTap = isBusy || isRepeat ? { timeStamp, x, y } : null;
  return !!isRepeat;
}
