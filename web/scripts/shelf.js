// Scrolls a row of pieces under a finger that began on one of them. Left to the browser, any drag
// that is more sideways than down would scroll, and could no longer become the drag of a piece.
const STEEPEST_SLOPE = 0.35;
const MARGIN_PX = 32;
const GLIDE_MS = 250;
// A finger that has rested this long before it lifts flings nothing.
const REST_MS = 80;

// Returns null unless the finger moves level, and in a direction in which the shelf has more.
export function swipeShelf(source, dx, dy) {
  const shelf = source?.closest("[data-shelf]");
  if (!shelf || Math.abs(dy) > Math.abs(dx) * STEEPEST_SLOPE) return null;
  const start = shelf.scrollLeft;
  const room = dx > 0 ? start : shelf.scrollWidth - shelf.clientWidth - start;
  if (room < 1) return null;
  const { top, right, bottom, left } = shelf.getBoundingClientRect();
  let last = { dx: 0, time: -Infinity, speed: 0 };
  return {
    isLeftBy: ({ clientX: x, clientY: y }) =>
      Math.max(top - y, x - right, y - bottom, left - x) > MARGIN_PX,
    moveBy(dx, time) {
      shelf.scrollLeft = start - dx;
      last = { dx, time, speed: (dx - last.dx) / Math.max(time - last.time, 1) };
    },
    undo() {
      shelf.scrollLeft = start;
    },
    glide(time) {
      if (time - last.time > REST_MS) return;
      shelf.scrollBy({ left: -last.speed * GLIDE_MS, behavior: "smooth" });
    },
  };
}
