// WebKit grants a page its first wake lock, and starts its audio, only just after a tap or a key.

// A drag ends without a click, and a screen reader may send a click alone.
const GESTURES = ["pointerup", "click", "keydown"];

// Calls back at each gesture, also one that its target keeps to itself.
export function onGesture(callback) {
  for (const type of GESTURES) addEventListener(type, callback, { capture: true });
}
