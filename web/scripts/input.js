// One listener of each kind, for the whole page.
import { send } from "./bridge.js";
import { isDrumming, isSameSpot } from "./drumming.js";
import { keepTabInside, openSheet } from "./focus.js";
import { app, forgetShown, screen, typing } from "./render.js";
import { holdTimersUntilPainted } from "./timers.js";

const DOUBLE_TAP_MS = 350;
// Safari lets a page change its address only a few times a second, and the editor's holds its text.
const LIVE_MS = 350;
const CONFIRM = "[data-act=confirm]";

let pressed = null;
let liveTimer = null;
let lastTap = { version: -1, time: -Infinity };
let lastMeant = { timeStamp: -Infinity };

// An event may have waited while Python drew a new screen: it belongs to the one before.
const versionAt = (time) => (time < screen.since ? screen.previous : screen.version);

function versionOf(click) {
  const isRepeat = click.detail > 1 && click.timeStamp - lastTap.time < DOUBLE_TAP_MS;
  if (isRepeat) return lastTap.version;
  const version = (click.detail ? pressed : null) ?? versionAt(click.timeStamp);
  lastTap = { version, time: click.timeStamp };
  return version;
}

// What has been chosen answers a second tap with data-again. A key, or a bounce, never does that.
function actionOf(target, { detail, timeStamp, clientX: x, clientY: y }) {
  const { act, again } = target.dataset;
  const isSoon = timeStamp - lastMeant.timeStamp < DOUBLE_TAP_MS;
  if (again && detail && isSoon && isSameSpot(lastMeant, { x, y })) return null;
  lastMeant = { timeStamp, x, y };
  return (detail && again) || act;
}

// A second key press on what has been chosen spares the way there by Tab.
const leadsToConfirm = (target) =>
  target.matches("[data-again=confirm]") && !target.matches(CONFIRM);

function onClick(event) {
  const target = event.target.closest("[data-act]");
  const version = versionOf(event);
  pressed = null;
  if (isDrumming(event) && target?.closest(".stage [data-act]")) return;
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

// A field that was typed in goes first: it tells of its change only when it loses the focus.
function sendFields(changed) {
  const fields = new Set([typing.field, changed].filter((field) => field?.dataset.input));
  const changes = [...fields].map((field) => [field.dataset.input, fieldValue(field)]);
  typing.field = null;
  for (const [action, value] of changes) {
    forgetShown();
    send("tap", action, screen.version, value);
  }
}

// A field with data-live also tells of its text while it is typed in, and stays as it is typed.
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
  const sheet = openSheet(app);
  if (event.key === "Tab" && sheet) keepTabInside(sheet, event);
  if (event.key === "Escape") {
    [...app.querySelectorAll("[data-escape]")].findLast((way) => !way.closest("[inert]"))?.click();
  }
  // A key held down would make one move after another.
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  if (event.key === "Enter" && event.target.dataset.enter) {
    event.preventDefault();
    sendFields();
    send("tap", event.target.dataset.enter, screen.version);
  }
}

export function listen() {
  app.addEventListener("pointerdown", (event) => (pressed = versionAt(event.timeStamp)));
  app.addEventListener("click", onClick);
  app.addEventListener("input", onInput);
  app.addEventListener("change", onChange);
  app.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("keydown", onKey);
  for (const leaving of ["popstate", "pagehide", "visibilitychange"]) {
    addEventListener(leaving, () => sendFields());
  }
}
