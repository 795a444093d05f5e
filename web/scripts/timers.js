// Runs Python's timers. After a tap they wait for the next paint, so that a bot cannot delay it.
import { send } from "./bridge.js";

// A hidden page never paints, so the wait has a limit.
const LONGEST_WAIT_MS = 150;

let waiting = null;

function fire(...call) {
  if (waiting) waiting.push(call);
  else send(...call);
}

export function later(milliseconds, ticket) {
  setTimeout(fire, milliseconds, "timer", ticket);
}

export function holdTimersUntilPainted() {
  if (waiting) return;
  const held = [];
  waiting = held;
  const release = () => {
    if (waiting !== held) return;
    waiting = null;
    // Each gets a task of its own, or a bot's slice and an animation step would add up.
    for (const call of held.slice(1)) setTimeout(fire, 0, ...call);
    if (held.length) send(...held[0]);
  };
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(release)));
  setTimeout(release, LONGEST_WAIT_MS);
}
