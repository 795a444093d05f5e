// Downloads files, takes those that the player picks or drops, fetches libraries, and copies text.
import { send } from "./bridge.js";
import { absoluteUrl, buildInfo } from "./build-info.js";
import { frameAllows } from "./iframe.js";

const DOWNLOAD_KEPT_MS = 60_000;

export function download(name, bytes, type) {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_KEPT_MS, href);
}

// Python asks for these one at a time, by number, so that they are never all in memory.
const offered = [];

function openPicker(options, ticket, then) {
  // Safari forgets a picker that is not in the document.
  document.getElementById("picker")?.remove();
  const picker = document.createElement("input");
  Object.assign(picker, { id: "picker", type: "file", hidden: true, ...options });
  picker.oncancel = () => send("cancel", ticket);
  picker.onchange = () => (picker.files.length ? then([...picker.files]) : send("cancel", ticket));
  document.body.append(picker);
  picker.click();
}

// A file that cannot be read arrives empty, which every reader refuses with a message.
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer().catch(() => 0));

const offer = (files) =>
  JSON.stringify(files.map((file) => [offered.push(file) - 1, file.name, file.size]));

export function pickFile(accept, limit, ticket) {
  openPicker({ accept }, ticket, async ([file]) => {
    send("file", ticket, file.name, await bytesOf(file.slice(0, limit + 1)));
  });
}

export function pickFiles(ticket) {
  openPicker({ multiple: true }, ticket, (files) => send("files", ticket, offer(files)));
}

export function readFile(number, ticket) {
  bytesOf(offered[number]).then((bytes) => send("bytes", ticket, bytes));
}

// A library that cannot be fetched arrives empty, and Python says so.
export function fetchLibrary(name, ticket) {
  fetch(absoluteUrl(`${buildInfo.runtime}/libraries/${name}.zip`))
    .then(bytesOf, () => new Uint8Array())
    .then((bytes) => send("bytes", ticket, bytes));
}

// Files may be dropped anywhere on a page that has data-takes-files. Other pages refuse them,
// since the browser would show the file in place of the game.
function onFileDrag(event) {
  const { dataTransfer, type } = event;
  if (!dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  const isTaken = document.querySelector("[data-takes-files]:not([inert] *)");
  dataTransfer.dropEffect = isTaken ? "copy" : "none";
  if (isTaken && type === "drop") send("drop", offer([...dataTransfer.files]));
}

export function listenForDrops() {
  for (const type of ["dragover", "drop"]) addEventListener(type, onFileDrag);
}

// This works over plain HTTP and in frames, where the Clipboard API may not.
function copyBySelecting(text) {
  const focused = document.activeElement;
  const source = document.createElement("textarea");
  Object.assign(source, { className: "clipboard-source", value: text, readOnly: true });
  document.body.append(source);
  source.select();
  const copied = document.execCommand("copy");
  source.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

export function copy(text, ticket) {
  const direct = navigator.clipboard && frameAllows("clipboard-write");
  const written = direct ? navigator.clipboard.writeText(text) : Promise.reject();
  written
    .then(
      () => true,
      () => copyBySelecting(text),
    )
    .then((copied) => send("copied", ticket, copied));
}
