// WebKit grants a page its first wake lock, and starts its audio, only just after a tap or a key.

// A drag ends without a click, and a screen reader may send a click alone.
const GESTURES = ["pointerup", "click", "keydown"];

// Calls back at each tap or key press, even if its target stops the event's propagation.
export function onUserActivation(callback) {
  for (const type of GESTURES) addEventListener(type, callback, { capture: true });
}
