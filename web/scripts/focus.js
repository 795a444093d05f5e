// Keeps the keyboard focus in place when the page is drawn again, and inside an open sheet.
const TABBABLE = "a[href], button, input, select, textarea, summary, [tabindex]";
const IDENTITY = ["id", "data-act", "data-input", "href"];

// The element that had the focus before the sheet opened.
let opener = null;
// True while nothing can take the focus. It then goes to the first data-focus element that appears.
let focusIsPending = false;

export const topSheet = (app) => [...app.querySelectorAll("[role=dialog]")].at(-1);

const usable = (element) =>
  element?.isConnected && !element.disabled && !element.closest("[inert]");

// Drawing again may reuse an element for something else, so it is remembered by its id or action.
function describe(element) {
  const name = IDENTITY.find((attribute) => element.hasAttribute(attribute));
  return { element, selector: name && `[${name}="${CSS.escape(element.getAttribute(name))}"]` };
}

function find(app, { element, selector }) {
  if (usable(element) && (!selector || element.matches(selector))) return element;
  return selector ? [...app.querySelectorAll(selector)].find(usable) : undefined;
}

export function rememberFocus(app) {
  const active = document.activeElement;
  return { focused: app.contains(active) ? describe(active) : null, hadSheet: !!topSheet(app) };
}

function defaultTarget(within) {
  return [...within.querySelectorAll("[data-focus]")].find(usable);
}

function chooseTarget(app, { focused, hadSheet }, { isNew, routeChanged }) {
  const sheet = topSheet(app);
  const same = focused && find(app, focused);
  if (sheet) {
    if (!hadSheet) opener = focused;
    if (sheet.contains(same ?? null)) return same;
    // A field reports its change while the focus is on its way to the next, and must not catch it.
    if (hadSheet && !focused) return undefined;
    if (hadSheet && sheet.contains(document.activeElement)) return document.activeElement;
    return defaultTarget(sheet) ?? tabStops(sheet)[0];
  }
  if (routeChanged) return defaultTarget(app);
  if (hadSheet) return (opener && find(app, opener)) ?? defaultTarget(app);
  if (same) return same;
  // A toggle changes its action and stays in its place.
  if (focused && !isNew && usable(focused.element)) return focused.element;
  return focused || isNew || focusIsPending ? defaultTarget(app) : undefined;
}

export function restoreFocus(app, before, change) {
  const target = chooseTarget(app, before, change);
  focusIsPending = !target && (focusIsPending || change.isNew || !!before.focused);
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
