// Puts a Page on the screen.
import { Idiomorph } from "idiomorph";
import { fly, measureFlyers } from "./fly.js";
import { noteFocus, placeFocus } from "./focus.js";
import { takeRouteChange } from "./routes.js";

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
  // The player opened it, and Python does not know.
  return !(attribute === "open" && element.matches("details[open]"));
}

// Most of a page stays as it is, and the browser sees that far sooner than a morph does.
// It does not see what was typed or ticked, so after an edit everything is morphed.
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
export function forgetShown() {
  shownHtml = "";
}

export function show(html, state, language, title, version) {
  const isNew = version !== screen.version;
  const moved = takeRouteChange(isNew);
  if (html !== shownHtml || isNew) {
    const focus = noteFocus(app);
    const places = moved ? null : measureFlyers(app);
    if (typing.field && (moved || isNew)) forgetShown();
    if (moved) typing.field = null;
    morph(html);
    shownHtml = html;
    if (moved) scroller.scrollTo(0, 0);
    // Before any flight, so that a piece that is being dragged does not set off for its place.
    app.dispatchEvent(new CustomEvent("morphed", { detail: version }));
    placeFocus(app, focus, { isNew, moved });
    if (places) fly(app, places);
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
