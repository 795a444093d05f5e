// Keeps the keyboard's place through a morph, and inside a sheet while one is open.
const TABBABLE = "a[href], button, input, select, textarea, summary, [tabindex]";
const IDENTITY = ["id", "data-act", "data-input", "href"];

let opener = null;
// Focus was to move while everything was inert, and goes to the first landing that appears.
let adrift = false;

export const openSheet = (app) => [...app.querySelectorAll("[role=dialog]")].at(-1);

const usable = (element) =>
  element?.isConnected && !element.disabled && !element.closest("[inert]");

// A morph may reuse an element for something else, so it is remembered by what it does.
function describe(element) {
  const name = IDENTITY.find((attribute) => element.hasAttribute(attribute));
  return { element, selector: name && `[${name}="${CSS.escape(element.getAttribute(name))}"]` };
}

function find(app, { element, selector }) {
  if (usable(element) && (!selector || element.matches(selector))) return element;
  return selector ? [...app.querySelectorAll(selector)].find(usable) : undefined;
}

export function noteFocus(app) {
  const active = document.activeElement;
  return { held: app.contains(active) ? describe(active) : null, hadSheet: !!openSheet(app) };
}

function landing(within) {
  return [...within.querySelectorAll("[data-focus]")].find(usable);
}

function choose(app, { held, hadSheet }, { isNew, moved }) {
  const sheet = openSheet(app);
  const same = held && find(app, held);
  if (sheet) {
    if (!hadSheet) opener = held;
    if (sheet.contains(same ?? null)) return same;
    if (hadSheet && sheet.contains(document.activeElement)) return document.activeElement;
    return landing(sheet) ?? tabStops(sheet)[0];
  }
  if (moved) return landing(app);
  if (hadSheet) return (opener && find(app, opener)) ?? landing(app);
  if (same) return same;
  // A toggle changes its action and stays in its place.
  if (held && !isNew && usable(held.element)) return held.element;
  return held || isNew || adrift ? landing(app) : undefined;
}

export function placeFocus(app, before, change) {
  const target = choose(app, before, change);
  adrift = !target && (adrift || change.isNew || !!before.held);
  if (target && target !== document.activeElement) target.focus({ preventScroll: true });
}

function tabStops(sheet) {
  return [...sheet.querySelectorAll(TABBABLE)].filter(
    (element) => element.tabIndex >= 0 && usable(element) && element.getClientRects().length,
  );
}

export function keepTabInside(sheet, event) {
  const active = document.activeElement;
  const stops = tabStops(sheet);
  const side = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  if (sheet.contains(active) && stops.some((stop) => active.compareDocumentPosition(stop) & side)) {
    return;
  }
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0)?.focus();
}
