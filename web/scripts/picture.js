// Turns a drawing into a PNG file, to download or to hand to another app.
import { send } from "./bridge.js";
import { loadEmblems } from "./emblems.js";
import { download } from "./files.js";
import { canShare, share } from "./share.js";

const SCALE = 2;
const PNG = "image/png";
const ALIGNMENT = { start: "left", middle: "center", end: "right" };
// Letters are shaped at this size and then scaled, since a browser rounds the widths of tiny ones.
const FONT_PX = 100;

const parseSvg = (markup) =>
  new DOMParser().parseFromString(markup, "text/html").querySelector("svg");

// Applies the transforms of an element and of the groups around it, the outermost first.
function applyTransforms(context, element) {
  if (element.matches("svg")) return;
  applyTransforms(context, element.parentNode);
  const matrix = element.transform.baseVal.consolidate()?.matrix;
  if (matrix) context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
}

// An SVG that is loaded as an image cannot use the page's fonts, so its words are written on top.
async function drawText(context, text) {
  const get = (name) => text.getAttribute(name);
  const font = `${get("font-weight")} ${FONT_PX}px ${get("font-family")}`;
  await document.fonts.load(font);
  const scale = get("font-size") / FONT_PX;
  // SVG draws a run of spaces as one, and none at either end.
  const words = text.textContent.replace(/[ \t\n]+/g, " ").replace(/^ | $/g, "");
  context.save();
  applyTransforms(context, text);
  context.translate(get("x"), get("y"));
  context.scale(scale, scale);
  Object.assign(context, {
    font,
    fillStyle: get("fill"),
    textAlign: ALIGNMENT[get("text-anchor")],
    textRendering: "geometricPrecision",
  });
  context.fillText(words, 0, 0, get("textLength") / scale || undefined);
  context.restore();
}

// Returns all of a drawing but its words, as an image of this many pixels.
async function imageWithoutText(svg, width, height) {
  const copy = svg.cloneNode(true);
  for (const text of copy.querySelectorAll("text")) text.remove();
  // An image cannot reach the page's sprite either.
  const emblems = [...copy.querySelectorAll("use[href^='#i-']")].map((use) => use.href.baseVal);
  if (!emblems.every((emblem) => document.querySelector(emblem))) await loadEmblems();
  for (const emblem of new Set(emblems))
    copy.append(document.querySelector(emblem).cloneNode(true));
  copy.setAttribute("width", width);
  copy.setAttribute("height", height);
  copy.setAttribute("preserveAspectRatio", "none");
  copy.removeAttribute("aria-label"); // It may hold characters that XML refuses.
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

// Draws an SVG so that its viewBox fills a rectangle of a canvas.
export async function drawSvg(context, markup, left, top, width, height) {
  const svg = parseSvg(markup);
  const box = svg.viewBox.baseVal;
  context.drawImage(await imageWithoutText(svg, width, height), left, top, width, height);
  context.save();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
  context.translate(left, top);
  context.scale(width / box.width, height / box.height);
  context.translate(-box.x, -box.y);
  for (const text of svg.querySelectorAll("text")) await drawText(context, text);
  context.restore();
}

async function renderPng(markup) {
  const { width, height } = parseSvg(markup).viewBox.baseVal;
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * SCALE, height: height * SCALE });
  await drawSvg(canvas.getContext("2d"), markup, 0, 0, canvas.width, canvas.height);
  return new Promise((done) => canvas.toBlob(done, PNG));
}

const asFiles = (name, parts) => ({ files: [new File(parts, name, { type: PNG })] });

export const canSharePictures = () => canShare(asFiles("picture.png", []));

export async function givePicture(name, markup, toShare, ticket) {
  try {
    const picture = await renderPng(markup);
    if (toShare) return share(asFiles(name, [picture]), ticket);
    download(name, picture, PNG);
    send("cancel", ticket);
  } catch {
    send("failure", ticket);
  }
}
