// The look of a drag: the piece under the finger, and the place and preview that it is over.
import { fly, measureFlyers } from "./fly.js";
import { app } from "./render.js";

function hover(place) {
  for (const element of app.querySelectorAll("[data-drop], [data-preview]")) {
    const { drop, preview } = element.dataset;
    element.classList.toggle("hovered", (drop ?? preview) === place);
  }
}

export function carry(source) {
  const piece = source.querySelector("[data-fly], [data-carried]") ?? source;
  // A style sheet may take a carried piece out of the flow, which must not show.
  const home = piece.getBoundingClientRect();
  piece.classList.add("carried");
  app.classList.add("carrying");
  const lifted = piece.getBoundingClientRect();
  const [left, top] = [home.left - lifted.left, home.top - lifted.top];
  let hovered;
  return {
    moveBy(dx, dy, place) {
      piece.classList.add("carried"); // A timer may have drawn the page again.
      piece.style.transform = `translate(${left + dx}px, ${top + dy}px)`;
      if (place !== hovered) hover(place);
      hovered = place;
    },
    putBack() {
      const places = piece.matches("#app .carried") && measureFlyers(app);
      hover(undefined);
      app.classList.remove("carrying");
      piece.classList.remove("carried");
      piece.style.transform = "";
      if (!piece.style.length) piece.removeAttribute("style");
      if (places) fly(app, places);
    },
  };
}
