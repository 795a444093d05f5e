// Downloads files, lets the player pick one, and copies text to the clipboard.
import { send } from "./bridge.js";
import { frameAllows } from "./iframe.js";

const DOWNLOAD_KEPT_MS = 60_000;

export function download(name, bytes, type) {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_KEPT_MS, href);
}

export function pickFile(accept, limit, ticket) {
  // Safari forgets a picker that is not in the document.
  document.getElementById("picker")?.remove();
  const picker = document.createElement("input");
  Object.assign(picker, { id: "picker", type: "file", accept, hidden: true });
  picker.oncancel = () => send("cancel", ticket);
  picker.onchange = async () => {
    const [file] = picker.files;
    if (!file) return send("cancel", ticket);
    // A file that cannot be read arrives empty, which every reader refuses with a message.
    const bytes = await file
      .slice(0, limit + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    send("file", ticket, file.name, new Uint8Array(bytes));
  };
  document.body.append(picker);
  picker.click();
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
