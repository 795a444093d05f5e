// The address after "#", and the Back button.
import { send } from "./bridge.js";

export const route = () => location.hash.slice(1) || "/";

// A query is dropped: it is some other site's mark on the link that led here.
export const link = (to) => `${location.href.split(/[?#]/)[0]}#${to}`;

let shownRoute = null;
let knownRoute = route();
let writtenRoute = null;
// A sheet gets an entry in the history, with this mark, so that Back has something to take away.
// The entry outlasts its sheet, since removing one is asynchronous. Back then passes over it.
let sheetMark = history.state?.sheet;
let sheetIsOpen = false;

export function setRoute(to, replace) {
  if (to === route()) return;
  if (replace) history.replaceState(history.state, "", `#${to}`);
  else history[sheetMark ? "replaceState" : "pushState"](null, "", `#${to}`);
  knownRoute = writtenRoute = route();
  sheetMark = history.state?.sheet;
}

export function holdBack(hasSheet) {
  sheetIsOpen = hasSheet;
  if (!hasSheet || sheetMark) return;
  sheetMark = Date.now();
  history.replaceState({ under: sheetMark }, "");
  history.pushState({ sheet: sheetMark }, "");
}

function onTravel() {
  const leftSheet = sheetMark && history.state?.under === sheetMark;
  sheetMark = history.state?.sheet;
  if (!leftSheet) return;
  // The screen under the sheet may have changed its address since.
  history.replaceState(history.state, "", `#${knownRoute}`);
  if (sheetIsOpen) send("signal", "back");
  else history.back();
}

// Whether the address has led elsewhere since this was last asked. It has not if a screen that is
// not new only wrote its contents there.
export function takeRouteChange(isNew) {
  const changed = shownRoute !== null && shownRoute !== knownRoute;
  shownRoute = knownRoute;
  return changed && (isNew || knownRoute !== writtenRoute);
}

export function watchRoute() {
  knownRoute = route();
  addEventListener("popstate", onTravel);
  addEventListener("hashchange", () => {
    if (route() === knownRoute) return;
    knownRoute = route();
    send("route");
  });
}
