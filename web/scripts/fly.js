// An element with data-fly travels from where its key was before the morph.
const FLIGHT_MS = 380;
const FLIGHT = "flight";

function pace(element) {
  const value = parseFloat(getComputedStyle(element).getPropertyValue("--pace"));
  return Number.isNaN(value) ? 1 : value;
}

function centre(app, element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2 + scrollX, y: top + height / 2 + scrollY + app.scrollTop, width };
}

export function measureFlyers(app) {
  const flyers = [...app.querySelectorAll("[data-fly]")];
  if (flyers.length && !pace(flyers[0])) return null;
  return new Map(flyers.map((element) => [element.dataset.fly, centre(app, element)]));
}

export function fly(app, before) {
  const flyers = [...app.querySelectorAll("[data-fly]")];
  const duration = flyers.length && FLIGHT_MS * pace(flyers[0]);
  if (!duration) return;
  // A flight under way was measured where it had got to, and starts again from there.
  for (const animation of document.getAnimations()) {
    if (animation.id === FLIGHT) animation.cancel();
  }
  const places = flyers.map((element) => centre(app, element));
  const now = new Map(flyers.map((element, index) => [element.dataset.fly, places[index]]));
  flyers.forEach((element, index) => {
    const { fly: key, flyFrom: source } = element.dataset;
    const from = before.get(key) ?? before.get(source) ?? now.get(source);
    const to = places[index];
    if (!from?.width || !to.width || Math.hypot(from.x - to.x, from.y - to.y) < 2) return;
    // These properties leave the element's own transform to its style sheet.
    const translate = `${from.x - to.x}px ${from.y - to.y}px`;
    const scale = Math.min(Math.max(from.width / to.width, 0.4), 2);
    element.animate([{ translate, scale, offset: 0 }], {
      id: FLIGHT,
      duration,
      easing: "cubic-bezier(0.2, 0.7, 0.2, 1)",
    });
    // Apart, since a flight that changed z-index would stall whenever Python is at work.
    element.animate({ zIndex: [20, 20] }, { id: FLIGHT, delay: duration, fill: "backwards" });
  });
}
