// The address after "#".
import { send } from "./bridge.js";

let shownRoute = null;

export const route = () => location.hash.slice(1) || "/";

export const link = (to) => `${location.href.split("#")[0]}#${to}`;

export function setRoute(to, replace) {
  if (to !== route()) history[replace ? "replaceState" : "pushState"](null, "", link(to));
}

// Whether the address has changed since this was last asked.
export function takeRouteChange() {
  const changed = shownRoute !== null && shownRoute !== route();
  shownRoute = route();
  return changed;
}

export function watchRoute() {
  addEventListener("hashchange", () => send("route"));
}
