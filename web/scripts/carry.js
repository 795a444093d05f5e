// The look of a drag: the piece under the finger, and the place and preview that it is over.
import { fly, measureFlyers } from "./fly.js";
import { app } from "./render.js";

function hover(place) {
  for (const element of app.querySelectorAll("[data-drop], [data-preview]")) {
    const { drop, preview } = element.dataset;
    element.classList.toggle("hovered", (drop ?? preview) === place);
  }
}

const pieceOf = (source) => source.querySelector("[data-fly], [data-carried]") ?? source;

function setDown(piece) {
  piece.classList.remove("carried");
  piece.style.transform = "";
  if (!piece.style.length) piece.removeAttribute("style");
}

export function carry(source) {
  let piece = pieceOf(source);
  const home = piece.getBoundingClientRect();
  let left, top, hovered;

  // A style sheet may take a carried piece out of the flow, and a morph may move its place.
  // Neither must show.
  function pickUp() {
    piece.classList.add("carried");
    app.classList.add("carrying");
    const lifted = piece.getBoundingClientRect();
    [left, top] = [home.left - lifted.left, home.top - lifted.top];
  }

  pickUp();
  return {
    moveBy(dx, dy, place) {
      piece.style.transform = `translate(${left + dx}px, ${top + dy}px)`;
      if (place !== hovered) hover(place);
      hovered = place;
    },
    // A morph has taken away the classes and the transform, and perhaps the element itself.
    takeAgain(source) {
      setDown(piece);
      piece = pieceOf(source);
      pickUp();
      hovered = null;
    },
    putBack() {
      const places = piece.matches("#app .carried") && measureFlyers(app);
      hover(undefined);
      app.classList.remove("carrying");
      setDown(piece);
      if (places) fly(app, places);
    },
  };
}
