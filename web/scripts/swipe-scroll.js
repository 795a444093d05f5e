// Scrolls a row of pieces when a horizontal swipe begins on one of them. Native scrolling
// would take every drag that is more sideways than vertical, so pieces could not be dragged out.
const STEEPEST_SLOPE = 0.35;
const MARGIN_PX = 32;
const GLIDE_MS = 250;
// The row does not glide on if the finger rested this long before it was lifted.
const REST_MS = 80;

// Returns null unless the swipe is horizontal and the row can scroll further in that direction.
export function startSwipe(source, dx, dy) {
  const row = source?.closest("[data-scrolls]");
  if (!row || Math.abs(dy) > Math.abs(dx) * STEEPEST_SLOPE) return null;
  const start = row.scrollLeft;
  const distanceLeft = dx > 0 ? start : row.scrollWidth - row.clientWidth - start;
  if (distanceLeft < 1) return null;
  const { top, right, bottom, left } = row.getBoundingClientRect();
  let last = { dx: 0, time: -Infinity, speed: 0 };
  return {
    isOutside: ({ clientX: x, clientY: y }) =>
      Math.max(top - y, x - right, y - bottom, left - x) > MARGIN_PX,
    moveBy(dx, time) {
      row.scrollLeft = start - dx;
      last = { dx, time, speed: (dx - last.dx) / Math.max(time - last.time, 1) };
    },
    undo() {
      row.scrollLeft = start;
    },
    glide(time) {
      if (time - last.time > REST_MS) return;
      row.scrollBy({ left: -last.speed * GLIDE_MS, behavior: "smooth" });
    },
  };
}
