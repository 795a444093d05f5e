// Turns a drawing into a PNG file, to download or to hand to another app.
import { send } from "./bridge.js";
import { download } from "./files.js";
import { canShare, share } from "./share.js";

const SCALE = 2;
const PNG = "image/png";
const ALIGNMENT = { start: "left", middle: "center", end: "right" };

// An SVG that is loaded as an image cannot use the page's fonts, so its words are written on top.
async function drawText(context, text) {
  const get = (name) => text.getAttribute(name);
  const font = `${get("font-weight")} ${get("font-size")}px ${get("font-family")}`;
  await document.fonts.load(font);
  Object.assign(context, {
    font,
    fillStyle: get("fill"),
    textAlign: ALIGNMENT[get("text-anchor")],
  });
  context.fillText(text.textContent, get("x"), get("y"), get("textLength") ?? undefined);
}

async function renderPng(markup) {
  const svg = new DOMParser().parseFromString(markup, "text/html").querySelector("svg");
  const { width, height } = svg.viewBox.baseVal;
  const texts = [...svg.querySelectorAll("text")];
  for (const text of texts) text.remove();
  svg.setAttribute("width", width);
  svg.setAttribute("height", height);
  svg.removeAttribute("aria-label"); // It may hold characters that XML refuses.
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * SCALE, height: height * SCALE });
  const context = canvas.getContext("2d");
  context.scale(SCALE, SCALE);
  context.drawImage(image, 0, 0, width, height);
  for (const text of texts) await drawText(context, text);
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
