// In a table with data-grid, Enter and the arrows go up and down a column of fields.
import { app } from "./render.js";

const STEPS = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

function onKey(event) {
  const cell = event.target.closest("[data-grid] td:has(input)");
  if (!cell || event.isComposing || !(event.key in STEPS)) return;
  const step = event.key === "Enter" && event.shiftKey ? -1 : STEPS[event.key];
  const row = cell.closest("tbody").rows[cell.parentElement.sectionRowIndex + step];
  const field = row?.cells[cell.cellIndex].querySelector("input");
  if (!field) return;
  event.preventDefault();
  field.focus();
  field.select();
}

export function listenForGridKeys() {
  app.addEventListener("keydown", onKey);
}
