// Draws pictures on one canvas, and puts them into an uncompressed zip. This is a bundle of its own.
// All that is finished lies in Blobs, which the browser may keep on disk.
import { Zip, ZipPassThrough } from "fflate";

const PNG_SIGNATURE_BYTES = 8;
// A chunk's length, its type and its checksum take four bytes each.
const CHUNK_FRAME_BYTES = 12;

// Returns a PNG's parts, with this pHYs chunk in place of any resolution that the browser wrote.
function withResolution(png, resolution) {
  const view = new DataView(png.buffer);
  const parts = [png.subarray(0, PNG_SIGNATURE_BYTES)];
  for (let start = PNG_SIGNATURE_BYTES; start < png.length; ) {
    const chunk = png.subarray(start, start + view.getUint32(start) + CHUNK_FRAME_BYTES);
    const type = String.fromCharCode(...chunk.subarray(4, 8));
    if (type !== "pHYs" && type !== "eXIf") parts.push(chunk);
    if (type === "IHDR") parts.push(resolution);
    start += chunk.length;
  }
  return parts;
}

export class ZipWriter {
  constructor(drawSvg) {
    this.drawSvg = drawSvg;
    this.canvas = document.createElement("canvas");
    // This keeps the canvas off the graphics card, where a phone may drop it at an app switch.
    this.context = this.canvas.getContext("2d", { willReadFrequently: true });
    this.blobs = [];
    // The zip's bytes that are not in a Blob yet, which are never more than one file's.
    this.bytes = [];
    this.zip = new Zip((error, bytes) => {
      if (error) throw error;
      this.bytes.push(bytes);
    });
  }

  addFile(name, ...parts) {
    const file = new ZipPassThrough(name);
    this.zip.add(file);
    for (const part of parts.slice(0, -1)) file.push(part);
    file.push(parts.at(-1), true);
    this.blobs.push(new Blob(this.bytes.splice(0)));
  }

  startPicture(width, height) {
    Object.assign(this.canvas, { width, height });
    this.context.fillStyle = "#fff";
    this.context.fillRect(0, 0, width, height);
  }

  draw(markup, left, top, width, height) {
    return this.drawSvg(this.context, markup, left, top, width, height);
  }

  async addPicture(name, resolution) {
    const png = await new Promise((done) => this.canvas.toBlob(done, "image/png"));
    this.addFile(name, ...withResolution(new Uint8Array(await png.arrayBuffer()), resolution));
  }

  async finish() {
    this.zip.end();
    this.finished = new Blob([...this.blobs, ...this.bytes]);
    // A Blob for which there was no room shows that only when it is read.
    await this.finished.slice(-1).arrayBuffer();
  }

  close() {
    // Safari is slow to free a canvas that still has a size.
    Object.assign(this.canvas, { width: 0, height: 0 });
  }
}
