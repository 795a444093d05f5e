// Carries a piece under the finger without Python, and sends one action when it is let go.
// data-drag="drop 3" let go over data-drop="1" sends "drop 3 1". data-flick upwards is its tap.
import { send } from "./bridge.js";
import { app, screen } from "./render.js";

const TAP_SLOP_PX = 12;
const FLICK_PX = 28;

let grip = null;
let swallowsClick = false;

function onDown(event) {
  swallowsClick = false;
  const source = event.target.closest("[data-drag], [data-flick]");
  if (grip || !source || event.button) return;
  const piece = source.querySelector("[data-fly], [data-carried]") ?? source;
  const { pointerId, clientX: x, clientY: y } = event;
  grip = { source, piece, pointerId, x, y, stamp: screen.stamp, moving: false, over: null };
}

function placeUnder({ clientX, clientY }) {
  if (!grip.source.dataset.drag) return null;
  return document.elementFromPoint(clientX, clientY)?.closest("[data-drop]") ?? null;
}

function onMove(event) {
  if (event.pointerId !== grip?.pointerId) return;
  const [dx, dy] = [event.clientX - grip.x, event.clientY - grip.y];
  if (!grip.moving && Math.hypot(dx, dy) < TAP_SLOP_PX) return;
  grip.moving = true;
  grip.piece.classList.add("carried");
  grip.piece.style.transform = `translate(${dx}px, ${dy}px)`;
  const over = placeUnder(event);
  if (over === grip.over) return;
  grip.over?.classList.remove("hovered");
  over?.classList.add("hovered");
  grip.over = over;
}

function onUp(event) {
  if (event.pointerId !== grip?.pointerId) return;
  const { source, piece, over, moving, stamp, y } = grip;
  grip = null;
  if (!moving) return;
  swallowsClick = true;
  over?.classList.remove("hovered");
  // The piece is let go after the action, so that it flies on from where the finger left it.
  if (event.type === "pointerup") {
    const { drag, flick, act } = source.dataset;
    if (over) send("tap", `${drag} ${over.dataset.drop}`, stamp);
    else if (flick && y - event.clientY >= FLICK_PX) send("tap", act, stamp);
  }
  piece.classList.remove("carried");
  piece.style.transform = "";
  if (!piece.style.length) piece.removeAttribute("style");
}

function onClick(event) {
  if (swallowsClick && event.detail) event.stopPropagation();
  swallowsClick = false;
}

export function listenForDrags() {
  app.addEventListener("pointerdown", onDown);
  app.addEventListener("click", onClick, { capture: true });
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", onUp);
}
