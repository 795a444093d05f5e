// Sends clicks, keys and edits to Python, with one listener of each kind for the whole page.
import { send } from "./bridge.js";
import { keepTabInside, topSheet } from "./focus.js";
import { app, forceNextMorph, screen, typing } from "./render.js";
import { isRepeatedTap, isSameSpot } from "./repeated-taps.js";
import { holdTimersUntilPainted } from "./timers.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_ON_KEY_MS = 250;
// The editor writes its text into the address, which Safari lets change only a few times a second.
const LIVE_MS = 350;
const CONFIRM = "[data-act=confirm]";

let versionAtPress = null;
let liveTimer = null;
let lastTap = { version: -1, time: -Infinity };
let lastAccepted = { timeStamp: -Infinity };

// An event that was queued while Python drew a new screen belongs to the screen before.
const versionAt = (time) => (time < screen.since ? screen.previous : screen.version);

// A click's detail counts the clicks in a row, and is 0 for the keyboard and screen readers. It also
// counts quick taps on neighbouring keys, so inside a data-keypad only the same spot counts.
function isDoubleTap({ detail, timeStamp, target, clientX: x, clientY: y }) {
  const gap = timeStamp - lastTap.time;
  if (!target.closest("[data-keypad]")) return detail > 1 && gap < DOUBLE_TAP_MS;
  return detail > 0 && gap < DOUBLE_TAP_ON_KEY_MS && isSameSpot(lastTap, { x, y });
}

// Returns the version of the screen that a click was aimed at. Python drops a tap on an old screen.
function versionOf(click) {
  if (isDoubleTap(click)) return lastTap.version;
  const version = (click.detail ? versionAtPress : null) ?? versionAt(click.timeStamp);
  lastTap = { version, time: click.timeStamp, x: click.clientX, y: click.clientY };
  return version;
}

// A second tap on a selected element sends its data-again. A key press sends data-act as usual,
// and an accidental double tap sends nothing.
function actionOf(target, { detail, timeStamp, clientX: x, clientY: y }) {
  const { act, again } = target.dataset;
  const isSoon = timeStamp - lastAccepted.timeStamp < DOUBLE_TAP_MS;
  if (again && detail && isSoon && isSameSpot(lastAccepted, { x, y })) return null;
  lastAccepted = { timeStamp, x, y };
  return (detail && again) || act;
}

// A second key press on a selected element moves the focus to Confirm, which saves tabbing there.
const leadsToConfirm = (target) =>
  target.matches("[data-again=confirm]") && !target.matches(CONFIRM);

function onClick(event) {
  const target = event.target.closest("[data-act]");
  const version = versionOf(event);
  versionAtPress = null;
  if (isRepeatedTap(event) && target?.closest(".stage [data-act]")) return;
  const action = target && !target.disabled && actionOf(target, event);
  if (!action) return;
  if (!event.detail && leadsToConfirm(target)) return app.querySelector(CONFIRM).focus();
  // Safari does not focus a button that is clicked, and a sheet needs to know its opener.
  if (target.matches("button")) target.focus({ preventScroll: true });
  holdTimersUntilPainted();
  send("tap", action, version);
}

const fieldValue = (field) => (field.type === "checkbox" ? String(field.checked) : field.value);

function onChange({ target }) {
  // Removing a field that is being edited fires a change in the middle of the morph.
  if (!screen.morphing && target.matches("[data-input]")) sendFields(target);
}

// Sends any text not yet sent, and then the changed field. A text field fires its own change event
// only when it loses the focus.
function sendFields(changed) {
  const fields = new Set([typing.field, changed].filter((field) => field?.dataset.input));
  const changes = [...fields].map((field) => [field.dataset.input, fieldValue(field)]);
  typing.field = null;
  for (const [action, value] of changes) {
    forceNextMorph();
    send("tap", action, screen.version, value);
  }
}

// A field with data-live also sends its text during typing. Drawing again does not overwrite it.
function onInput({ target }) {
  if (target.matches("select")) return;
  typing.field = target;
  if (target.dataset.live && !liveTimer) liveTimer = setTimeout(sendLive, LIVE_MS);
}

function sendLive() {
  liveTimer = null;
  const { field } = typing;
  if (!field?.isConnected || !field.dataset.live) return;
  send("tap", field.dataset.input, screen.version, field.value);
}

function onKey(event) {
  if (event.isComposing) return;
  const sheet = topSheet(app);
  if (event.key === "Tab" && sheet) keepTabInside(sheet, event);
  if (event.key === "Escape") {
    [...app.querySelectorAll("[data-escape]")]
      .findLast((button) => !button.closest("[inert]"))
      ?.click();
  }
  // A key held down would make one move after another.
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  if (event.key === "Enter" && event.target.dataset.enter) {
    event.preventDefault();
    sendFields();
    send("tap", event.target.dataset.enter, screen.version);
  }
}

export function listenForInput() {
  app.addEventListener("pointerdown", (event) => (versionAtPress = versionAt(event.timeStamp)));
  app.addEventListener("click", onClick);
  app.addEventListener("input", onInput);
  app.addEventListener("change", onChange);
  app.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("keydown", onKey);
  for (const leaving of ["popstate", "pagehide", "visibilitychange"]) {
    addEventListener(leaving, () => sendFields());
  }
}
