// Turns drags and long presses into actions. Python hears only when one starts and when it ends.
// The HTML says what to send:
//   data-drag="drop 3", released over data-drop="1", sends "drop 3 1".
//   data-grab is sent when the drag starts, and data-release if it ends over no drop target.
//   data-hold is sent after a long press.
//   An element with data-flick sends its data-act when it is dragged upwards.
//   Inside data-scrolls, a horizontal swipe scrolls instead of dragging.
import { send } from "./bridge.js";
import { liftPiece } from "./dragged-piece.js";
import { app, screen } from "./render.js";
import { startSwipe } from "./swipe-scroll.js";

const SOURCES = "[data-drag], [data-flick]";
const DRAG_THRESHOLD_PX = 12;
const FLICK_PX = 28;
const HOLD_MS = 450;

// The press in progress, from pointerdown until it ends.
let press = null;
// The click that follows a drag or a long press must not count as a tap.
let ignoresNextClick = false;

const tap = (action) => send("tap", action, screen.version);

// Drawing the page again may replace an element or reuse it for another piece. So a piece is
// remembered by a selector for its action.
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
  ignoresNextClick = false;
  if (!begins) return;
  const { pointerId, target, clientX: x, clientY: y } = event;
  // A drag that begins during an animation skips the animation, and then looks for its piece.
  const beganWhileBusy = document.body.dataset.state === "busy" && !!target.closest(".play > main");
  const thisPress = {
    pointerId,
    x,
    y,
    beganWhileBusy,
    selector: selectorAt(target),
    version: screen.version,
  };
  press = thisPress;
  const holdAction = target.closest("[data-hold]")?.dataset.hold;
  if (holdAction) setTimeout(() => press === thisPress && onLongPress(holdAction), HOLD_MS);
}

function onLongPress(action) {
  if (press.moving) return;
  press.held = ignoresNextClick = true;
  tap(action);
}

// Each action sent here may draw the page again, so the element is looked up anew after each.
function startDrag() {
  const { x, y, beganWhileBusy, held } = press;
  if (!beganWhileBusy && !(press.selector && (held || press.version === screen.version))) return;
  if (held) tap("close_sheet");
  if (beganWhileBusy && document.body.dataset.state === "busy") tap("catch_up");
  if (beganWhileBusy)
    press.selector = selectorAt(document.elementFromPoint(x, y)?.closest("[data-drag]"));
  const { drag, grab, flick, act } = sourceOf(press)?.dataset ?? {};
  if (grab) tap(grab);
  const source = sourceOf(press);
  if (!source) return;
  Object.assign(press, { drag, flick: flick && act, version: screen.version, lifted: true });
  press.piece = liftPiece(source);
}

function dropTargetAt({ clientX, clientY }) {
  if (!press.drag) return undefined;
  return document.elementFromPoint(clientX, clientY)?.closest("[data-drop]")?.dataset.drop;
}

function movePiece() {
  const { x, y, lastMove, piece } = press;
  piece?.moveBy(lastMove.clientX - x, lastMove.clientY - y, dropTargetAt(lastMove));
}

function onMove(event) {
  if (event.pointerId !== press?.pointerId) return;
  const isMouse = event.pointerType === "mouse";
  // A mouse sends no pointerup while another button is down, or when a menu has opened.
  if (isMouse && !(event.buttons & 1)) return end();
  press.lastMove = event;
  if (!press.moving) {
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (Math.hypot(dx, dy) < DRAG_THRESHOLD_PX) return;
    press.moving = true;
    if (!isMouse && !press.held) press.swipe = startSwipe(sourceOf(press), dx, dy);
    if (!press.swipe) startDrag();
  }
  if (press.swipe?.isOutside(event)) {
    press.swipe.undo();
    press.swipe = null;
    startDrag();
  }
  press.swipe?.moveBy(event.clientX - press.x, event.timeStamp);
  movePiece();
}

// The page may be drawn again during a drag, such as when somebody at another device bids.
// The drag goes on unless the screen's version has changed or the piece is gone.
function onMorphed({ detail: version }) {
  if (!press?.piece) return;
  const source = version === press.version && sourceOf(press);
  if (source) {
    press.piece.liftAgain(source);
    movePiece();
  } else {
    press.piece.putBack();
    press.piece = null;
  }
}

function actionAt(event) {
  const dropTarget = dropTargetAt(event);
  if (dropTarget) return `${press.drag} ${dropTarget}`;
  return press.y - event.clientY >= FLICK_PX ? press.flick : null;
}

function onUp(event) {
  if (event.pointerId !== press?.pointerId) return;
  press.swipe?.glide(event.timeStamp);
  end(press.piece && actionAt(event));
}

// Without an action, the piece goes back to where it came from.
function end(action) {
  const ended = press;
  press = null;
  if (ended?.lifted || ended?.swipe) ignoresNextClick = true;
  if (!ended?.lifted) return;
  const release = sourceOf(ended)?.dataset.release;
  // The action goes first, so that the piece's animation starts where the finger left it.
  if (action) send("tap", action, ended.version);
  else if (release) tap(release);
  ended.piece?.putBack();
}

function onClick(event) {
  if (ignoresNextClick && event.detail) event.stopPropagation();
  ignoresNextClick = false;
}

// A long touch or a right click opens the browser's menu, which would cut the drag short.
function onContextMenu(event) {
  if (!press) return;
  const isOnPiece = press.selector || event.target.closest("[data-hold]");
  if (press.held || isOnPiece) event.preventDefault();
}

export function listenForDrags() {
  app.addEventListener("pointerdown", onDown);
  app.addEventListener("click", onClick, { capture: true });
  app.addEventListener("morphed", onMorphed);
  // Otherwise Chromium treats a quick drag as a scroll, and uses the next tap to stop it.
  app.addEventListener(
    "touchmove",
    (event) => (press?.lifted || press?.swipe) && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  addEventListener("contextmenu", onContextMenu);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", (event) => event.pointerId === press?.pointerId && end());
  for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, () => end());
}
