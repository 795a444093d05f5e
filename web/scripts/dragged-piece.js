// Draws a drag: moves the piece with the finger, and highlights the drop target under it.
import { animateMoves, measurePositions } from "./move-animation.js";
import { app } from "./render.js";

function highlight(dropTarget) {
  for (const element of app.querySelectorAll("[data-drop], [data-preview]")) {
    const { drop, preview } = element.dataset;
    element.classList.toggle("hovered", (drop ?? preview) === dropTarget);
  }
}

const pieceOf = (source) => source.querySelector("[data-fly], [data-carried]") ?? source;

function setDown(piece) {
  piece.classList.remove("carried");
  piece.style.transform = "";
  if (!piece.style.length) piece.removeAttribute("style");
}

export function liftPiece(source) {
  let piece = pieceOf(source);
  const origin = piece.getBoundingClientRect();
  let offset, hovered;

  // The piece's position in the layout can change when it is lifted, or when the page is drawn
  // again. The offset cancels that, so that the piece does not jump.
  function pickUp() {
    piece.classList.add("carried");
    app.classList.add("carrying");
    const lifted = piece.getBoundingClientRect();
    offset = { x: origin.left - lifted.left, y: origin.top - lifted.top };
  }

  pickUp();
  return {
    moveBy(dx, dy, dropTarget) {
      piece.style.transform = `translate(${offset.x + dx}px, ${offset.y + dy}px)`;
      if (dropTarget !== hovered) highlight(dropTarget);
      hovered = dropTarget;
    },
    // Drawing the page again removes the classes and the transform, and may replace the element.
    liftAgain(source) {
      setDown(piece);
      piece = pieceOf(source);
      pickUp();
      hovered = null;
    },
    putBack() {
      const positions = piece.matches("#app .carried") && measurePositions(app);
      highlight(undefined);
      app.classList.remove("carrying");
      setDown(piece);
      if (positions) animateMoves(app, positions);
    },
  };
}
