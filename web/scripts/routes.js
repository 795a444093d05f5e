// Reads and writes the route, which is the address after "#", and handles the Back button.
import { send } from "./bridge.js";

export const route = () => location.hash.slice(1) || "/";

// The query is dropped, since it can only be another site's tracking parameter.
export const link = (to) => `${location.href.split(/[?#]/)[0]}#${to}`;

let shownRoute = null;
let knownRoute = route();
let writtenRoute = null;
// Opening a sheet adds a history entry with this id, so that Back closes it. Removing an entry
// is asynchronous, so it stays when the sheet is closed in another way, and Back then skips it.
let sheetId = history.state?.sheet;
let sheetIsOpen = false;

export function setRoute(to, replace) {
  if (to === route()) return;
  if (replace) history.replaceState(history.state, "", `#${to}`);
  else history[sheetId ? "replaceState" : "pushState"](null, "", `#${to}`);
  knownRoute = writtenRoute = route();
  sheetId = history.state?.sheet;
}

export function setSheetOpen(hasSheet) {
  sheetIsOpen = hasSheet;
  if (!hasSheet || sheetId) return;
  sheetId = Date.now();
  history.replaceState({ under: sheetId }, "");
  history.pushState({ sheet: sheetId }, "");
}

function onPopState() {
  const leftSheet = sheetId && history.state?.under === sheetId;
  sheetId = history.state?.sheet;
  if (!leftSheet) return;
  // The screen under the sheet may have changed its address since.
  history.replaceState(history.state, "", `#${knownRoute}`);
  if (sheetIsOpen) send("signal", "back");
  else history.back();
}

// Returns whether the player has gone to another route since the last call. It does not count when
// a screen, such as the editor, only saves its contents in the address.
export function takeRouteChange(isNew) {
  const changed = shownRoute !== null && shownRoute !== knownRoute;
  shownRoute = knownRoute;
  return changed && (isNew || knownRoute !== writtenRoute);
}

export function watchRoute() {
  knownRoute = route();
  addEventListener("popstate", onPopState);
  addEventListener("hashchange", () => {
    if (route() === knownRoute) return;
    knownRoute = route();
    send("route");
  });
}
