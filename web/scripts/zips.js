// Lets Python make a zip of pictures, a step at a time. The code for it is loaded on first use.
import { send } from "./bridge.js";
import { absoluteUrl, buildInfo } from "./build-info.js";
import { download } from "./files.js";
import { drawSvg } from "./picture.js";

// The writer of each open zip, by its ticket. It is null while the code is loading.
const writers = new Map();

async function runStep(ticket, step) {
  let worked = true;
  try {
    await step();
  } catch (error) {
    console.warn(error);
    worked = false;
  }
  send("zip_step", ticket, worked);
}

export function startZip(ticket) {
  writers.set(ticket, null);
  runStep(ticket, async () => {
    const { ZipWriter } = await import(absoluteUrl(`${buildInfo.release}/zip-writer.js`));
    if (writers.has(ticket)) writers.set(ticket, new ZipWriter(drawSvg));
  });
}

export function zipStep(ticket, method, ...values) {
  // Being async, a step that throws at once is still reported after Python's call has returned.
  runStep(ticket, async () => writers.get(ticket)[method](...values));
}

export function downloadZip(ticket, name) {
  download(name, writers.get(ticket).finished, "application/zip");
}

export function closeZip(ticket) {
  writers.get(ticket)?.close();
  writers.delete(ticket);
}
