// Follows a finger that holds or drags a piece. Python hears of a gesture's start and end alone.
//   data-drag="drop 3", let go over data-drop="1", sends "drop 3 1".
//   data-grab is sent as the drag starts, and data-release if it ends over no place.
//   data-hold is sent when the finger rests instead.
//   data-flick upwards is the element's tap.
//   Within data-shelf, a level swipe scrolls the shelf.
import { send } from "./bridge.js";
import { carry } from "./carry.js";
import { app, screen } from "./render.js";
import { swipeShelf } from "./shelf.js";

const SOURCES = "[data-drag], [data-flick]";
const TAP_SLOP_PX = 12;
const FLICK_PX = 28;
const HOLD_MS = 450;

let grip = null;
let swallowsClick = false;

const tap = (action) => send("tap", action, screen.version);

// A morph may replace an element or reuse it for another piece, so a piece is known by its action.
function selectorAt(element) {
  const source = element?.closest(SOURCES);
  if (!source) return null;
  const name = source.dataset.drag ? "data-drag" : "data-act";
  return `:is(${SOURCES})[${name}="${CSS.escape(source.getAttribute(name))}"]`;
}

const sourceOf = ({ selector }) => selector && app.querySelector(selector);

function onDown(event) {
  const begins = !event.button && event.isPrimary;
  if (begins) end();
  swallowsClick = false;
  if (!begins) return;
  const { pointerId, target, clientX: x, clientY: y } = event;
  const early = document.body.dataset.state === "busy" && !!target.closest(".play > main");
  const own = { pointerId, x, y, early, selector: selectorAt(target), version: screen.version };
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
  if (!early && !(grip.selector && (held || grip.version === screen.version))) return;
  if (held) tap("close_sheet");
  if (early && document.body.dataset.state === "busy") tap("catch_up");
  if (early) grip.selector = selectorAt(document.elementFromPoint(x, y)?.closest("[data-drag]"));
  const { drag, grab, flick, act } = sourceOf(grip)?.dataset ?? {};
  if (grab) tap(grab);
  const source = sourceOf(grip);
  if (!source) return;
  Object.assign(grip, { drag, flick: flick && act, version: screen.version, lifted: true });
  grip.load = carry(source);
}

function placeUnder({ clientX, clientY }) {
  if (!grip.drag) return undefined;
  return document.elementFromPoint(clientX, clientY)?.closest("[data-drop]")?.dataset.drop;
}

function follow() {
  const { x, y, latest, load } = grip;
  load?.moveBy(latest.clientX - x, latest.clientY - y, placeUnder(latest));
}

function onMove(event) {
  if (event.pointerId !== grip?.pointerId) return;
  const isMouse = event.pointerType === "mouse";
  // No pointerup comes while another button is down, or if a menu or a window has taken it.
  if (isMouse && !(event.buttons & 1)) return end();
  grip.latest = event;
  if (!grip.moving) {
    const [dx, dy] = [event.clientX - grip.x, event.clientY - grip.y];
    if (Math.hypot(dx, dy) < TAP_SLOP_PX) return;
    grip.moving = true;
    if (!isMouse && !grip.held) grip.swipe = swipeShelf(sourceOf(grip), dx, dy);
    if (!grip.swipe) lift();
  }
  if (grip.swipe?.isLeftBy(event)) {
    grip.swipe.undo();
    grip.swipe = null;
    lift();
  }
  grip.swipe?.moveBy(event.clientX - grip.x, event.timeStamp);
  follow();
}

// The page may be drawn again at any time, such as when somebody at another device bids.
// The piece stays in the hand, unless the decision that it was lifted for is over.
function onMorphed({ detail: version }) {
  if (!grip?.load) return;
  const source = version === grip.version && sourceOf(grip);
  if (source) {
    grip.load.takeAgain(source);
    follow();
  } else {
    grip.load.putBack();
    grip.load = null;
  }
}

function actionAt(event) {
  const place = placeUnder(event);
  if (place) return `${grip.drag} ${place}`;
  return grip.y - event.clientY >= FLICK_PX ? grip.flick : null;
}

function onUp(event) {
  if (event.pointerId !== grip?.pointerId) return;
  grip.swipe?.glide(event.timeStamp);
  end(grip.load && actionAt(event));
}

// Without an action, the piece goes back to where it came from.
function end(action) {
  const ended = grip;
  grip = null;
  if (ended?.lifted || ended?.swipe) swallowsClick = true;
  if (!ended?.lifted) return;
  const release = sourceOf(ended)?.dataset.release;
  // The piece is let go after the action, so that it flies on from where the finger left it.
  if (action) send("tap", action, ended.version);
  else if (release) tap(release);
  ended.load?.putBack();
}

function onClick(event) {
  if (swallowsClick && event.detail) event.stopPropagation();
  swallowsClick = false;
}

// The browser's own menu, from a long touch or a right click, would take the rest of the gesture.
function onContextMenu(event) {
  if (!grip) return;
  const isOnPiece = grip.selector || event.target.closest("[data-hold]");
  if (grip.held || isOnPiece) event.preventDefault();
}

export function listenForDrags() {
  app.addEventListener("pointerdown", onDown);
  app.addEventListener("click", onClick, { capture: true });
  app.addEventListener("morphed", onMorphed);
  // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping that.
  app.addEventListener(
    "touchmove",
    (event) => (grip?.lifted || grip?.swipe) && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  addEventListener("contextmenu", onContextMenu);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", (event) => event.pointerId === grip?.pointerId && end());
  for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, () => end());
}
