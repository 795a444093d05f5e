// Follows a finger that holds or drags a piece. Python hears of a gesture's start and end alone.
//   data-drag="drop 3", let go over data-drop="1", sends "drop 3 1".
//   data-grab is sent as the drag starts, and data-hold when the finger rests instead.
//   data-flick upwards is the element's tap.
import { send } from "./bridge.js";
import { carry } from "./carry.js";
import { app, screen } from "./render.js";

const SOURCES = "[data-drag], [data-flick]";
const TAP_SLOP_PX = 12;
const FLICK_PX = 28;
const HOLD_MS = 450;

let grip = null;
let swallowsClick = false;

const tap = (action) => send("tap", action, screen.stamp);

function onDown(event) {
  swallowsClick = false;
  if (event.button || !event.isPrimary) return;
  grip?.load?.putBack();
  const { pointerId, target, clientX: x, clientY: y } = event;
  const early = document.body.dataset.state === "busy" && !!target.closest(".play > main");
  const own = { pointerId, x, y, early, source: target.closest(SOURCES), stamp: screen.stamp };
  grip = own;
  const explains = target.closest("[data-hold]")?.dataset.hold;
  if (explains) setTimeout(() => grip === own && hold(explains), HOLD_MS);
}

function hold(action) {
  if (grip.moving) return;
  grip.held = swallowsClick = true;
  tap(action);
}

// Any of these actions may draw the page again, so the source is looked for after each.
function lift() {
  const { x, y, early, held } = grip;
  if (!early && !(grip.source && (held || grip.stamp === screen.stamp))) return;
  if (held) tap("close_sheet");
  if (early && document.body.dataset.state === "busy") tap("catch_up");
  if (early) grip.source = document.elementFromPoint(x, y)?.closest("[data-drag]");
  if (!grip.source) return;
  const { drag, grab, flick, act } = grip.source.dataset;
  if (grab) tap(grab);
  const source = grab ? app.querySelector(`[data-grab="${grab}"]`) : grip.source;
  if (!source) return;
  Object.assign(grip, { drag, flick: flick && act, stamp: screen.stamp, load: carry(source) });
}

function placeUnder({ clientX, clientY }) {
  if (!grip.drag) return undefined;
  return document.elementFromPoint(clientX, clientY)?.closest("[data-drop]")?.dataset.drop;
}

const scrollsShelf = (dx, dy) =>
  Math.abs(dx) > Math.abs(dy) &&
  grip.source &&
  getComputedStyle(grip.source).touchAction === "pan-x";

function onMove(event) {
  if (event.pointerId !== grip?.pointerId) return;
  const [dx, dy] = [event.clientX - grip.x, event.clientY - grip.y];
  if (!grip.moving) {
    if (Math.hypot(dx, dy) < TAP_SLOP_PX) return;
    grip.moving = true;
    if (event.pointerType !== "touch" || !scrollsShelf(dx, dy)) lift();
  }
  grip.load?.moveBy(dx, dy, placeUnder(event));
}

function actionAt(event) {
  if (event.type !== "pointerup") return null;
  const place = placeUnder(event);
  if (place) return `${grip.drag} ${place}`;
  return grip.y - event.clientY >= FLICK_PX ? grip.flick : null;
}

function onUp(event) {
  if (event.pointerId !== grip?.pointerId) return;
  const { load, stamp } = grip;
  const action = load && actionAt(event);
  grip = null;
  if (!load) return;
  swallowsClick = true;
  // The piece is let go after the action, so that it flies on from where the finger left it.
  if (action) send("tap", action, stamp);
  load.putBack();
}

function onClick(event) {
  if (swallowsClick && event.detail) event.stopPropagation();
  swallowsClick = false;
}

export function listenForDrags() {
  app.addEventListener("pointerdown", onDown);
  app.addEventListener("click", onClick, { capture: true });
  // A long touch would open the browser's own menu.
  app.addEventListener("contextmenu", (event) => {
    if (grip?.held || (grip && event.target.closest("[data-hold]"))) event.preventDefault();
  });
  // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping that.
  app.addEventListener(
    "touchmove",
    (event) => grip?.load && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", onUp);
}
