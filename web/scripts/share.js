// Offers a link or a file to other apps, through the device's share dialog.
import { send } from "./bridge.js";
import { frameAllows, isFramed } from "./iframe.js";

// The player closed the dialog, or tapped again while it was open.
const HARMLESS = ["AbortError", "InvalidStateError"];

export const canShare = (data) =>
  !!navigator.canShare?.(data) && (!isFramed || frameAllows("web-share"));

export async function share(data, ticket) {
  try {
    await navigator.share(data);
    send("cancel", ticket);
  } catch (error) {
    send(HARMLESS.includes(error.name) ? "cancel" : "failure", ticket);
  }
}

export const canShareLinks = () => canShare({ url: location.href });

export const shareLink = (url, text, ticket) => share({ text, url }, ticket);

export const canShareFiles = () =>
  canShare({ files: [new File(["a"], "a.txt", { type: "text/plain" })] });

export const shareFile = (name, bytes, type, ticket) =>
  share({ files: [new File([bytes], name, { type })] }, ticket);
