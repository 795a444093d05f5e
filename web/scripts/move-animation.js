// Animates each element that has data-fly, from where the element with the same key was before the
// page was drawn again. A new element starts from the one that its data-fly-from names.
const DURATION_MS = 380;
const ANIMATION_ID = "move";

// The style sheets scale every duration by --pace. It is 0 when animations are off.
function pace(element) {
  const value = parseFloat(getComputedStyle(element).getPropertyValue("--pace"));
  return Number.isNaN(value) ? 1 : value;
}

function centre(app, element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2 + scrollX, y: top + height / 2 + scrollY + app.scrollTop, width };
}

export function measurePositions(app) {
  const elements = [...app.querySelectorAll("[data-fly]")];
  if (elements.length && !pace(elements[0])) return null;
  return new Map(elements.map((element) => [element.dataset.fly, centre(app, element)]));
}

export function animateMoves(app, before) {
  const elements = [...app.querySelectorAll("[data-fly]")];
  const duration = elements.length && DURATION_MS * pace(elements[0]);
  if (!duration) return;
  // A moving element was measured at its current position, so its new animation starts from there.
  for (const animation of document.getAnimations()) {
    if (animation.id === ANIMATION_ID) animation.cancel();
  }
  const positions = elements.map((element) => centre(app, element));
  const now = new Map(elements.map((element, index) => [element.dataset.fly, positions[index]]));
  elements.forEach((element, index) => {
    const { fly: key, flyFrom: source } = element.dataset;
    const from = before.get(key) ?? before.get(source) ?? now.get(source);
    const to = positions[index];
    if (!from?.width || !to.width || Math.hypot(from.x - to.x, from.y - to.y) < 2) return;
    // These properties leave the element's own transform to its style sheet.
    const translate = `${from.x - to.x}px ${from.y - to.y}px`;
    const scale = Math.min(Math.max(from.width / to.width, 0.4), 2);
    element.animate([{ translate, scale, offset: 0 }], {
      id: ANIMATION_ID,
      duration,
      easing: "cubic-bezier(0.2, 0.7, 0.2, 1)",
    });
    // This is a separate animation, because one that changes z-index runs on the main thread, and
    // would stall whenever Python is at work.
    element.animate({ zIndex: [20, 20] }, { id: ANIMATION_ID, delay: duration, fill: "backwards" });
  });
}
