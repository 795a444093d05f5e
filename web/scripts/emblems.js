// Adds to the page's sprite the emblems that are too many to download before the page is ready.
import { absoluteUrl, buildInfo } from "./build-info.js";

let loading = null;

async function addToSprite() {
  const response = await fetch(absoluteUrl(`${buildInfo.release}/emblems.svg`));
  const file = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  const symbols = file.querySelectorAll("symbol");
  if (!symbols.length) throw new Error(`${response.url} has no emblems`);
  document.getElementById("sprite").append(...symbols);
}

// Waits until the emblems are in the page, or their download has failed. The next call then tries
// again, and so does the page's return to the network or into view.
export function loadEmblems() {
  loading ??= addToSprite().catch(() => {
    loading = null;
    addEventListener("online", loadEmblems, { once: true });
    document.addEventListener("visibilitychange", loadEmblems, { once: true });
  });
  return loading;
}
