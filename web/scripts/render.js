// Puts Python's HTML on the screen. To morph is to change the DOM in place until it matches.
import { Idiomorph } from "idiomorph";
import { rememberFocus, restoreFocus } from "./focus.js";
import { postponeIdle } from "./idle.js";
import { animateMoves, measurePositions } from "./move-animation.js";
import { takeRouteChange } from "./routes.js";
import { wake } from "./waking.js";

const ANNOUNCEMENTS_KEPT = 6;

export const app = document.getElementById("app");
// What is shown: its version, the version before it, and since when.
export const screen = { version: -1, previous: -1, since: 0, morphing: false };
// The field whose text has been edited, but not yet sent to Python.
export const typing = { field: null };
let shownHtml = "";
// Given a string, the morph would make a whole new document for it each time.
const parser = document.createElement("template");

// A frame may forbid its document to scroll, as on itch.io, so there #app scrolls instead.
const scroller = self === top ? window : app;
app.classList.toggle("framed", scroller === app);

function mayChange(attribute, element) {
  // A <details> that the player opened stays open, although Python's HTML has it closed.
  return !(attribute === "open" && element.matches("details[open]"));
}

// Most of a page does not change, and isEqualNode skips those parts far faster than a morph.
// It ignores what was typed or ticked, so after an edit everything is morphed.
const needsMorph = (shown, wanted) => !shownHtml || !shown.isEqualNode(wanted);

function morph(html) {
  screen.morphing = true;
  try {
    parser.innerHTML = html;
    Idiomorph.morph(app, parser.content.firstChild, {
      morphStyle: "innerHTML",
      ignoreActiveValue: typing.field === document.activeElement,
      callbacks: { beforeAttributeUpdated: mayChange, beforeNodeMorphed: needsMorph },
    });
  } finally {
    screen.morphing = false;
  }
}

// After an edit that Python may have refused, even the same HTML has to be morphed in.
export function forceNextMorph() {
  shownHtml = "";
}

// A screen that is several pages under one address marks them, so that each opens at its top.
const pageStep = () => app.querySelector("[data-page-step]")?.dataset.pageStep;

// A result that took long to come marks itself, and is scrolled into view when it is new.
const arrival = () => app.querySelector("[data-arrives]");

export function show(html, state, language, title, version) {
  if (app.inert) wake(app);
  postponeIdle();
  const isNew = version !== screen.version;
  const routeChanged = takeRouteChange(isNew);
  if (html !== shownHtml || isNew) {
    const focus = rememberFocus(app);
    const positions = routeChanged ? null : measurePositions(app);
    if (typing.field && (routeChanged || isNew)) forceNextMorph();
    if (routeChanged) typing.field = null;
    const step = pageStep();
    const arrived = arrival()?.dataset.arrives;
    morph(html);
    shownHtml = html;
    if (routeChanged || step !== pageStep()) scroller.scrollTo(0, 0);
    else if (arrived !== arrival()?.dataset.arrives) arrival()?.scrollIntoView();
    // A page that opens for the sake of one of its parts marks that part.
    if (routeChanged || screen.version < 0) app.querySelector("[data-opens-at]")?.scrollIntoView();
    // This comes before the animations, so that a dragged piece stays under the finger.
    app.dispatchEvent(new CustomEvent("morphed", { detail: version }));
    restoreFocus(app, focus, { isNew, routeChanged });
    if (positions) animateMoves(app, positions);
  }
  if (isNew) Object.assign(screen, { version, previous: screen.version, since: performance.now() });
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  if (document.title !== title) document.title = title;
  if (document.body.dataset.state !== state) document.body.dataset.state = state;
}

export function announce(text) {
  const log = document.getElementById("announcer");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstChild.remove();
}
