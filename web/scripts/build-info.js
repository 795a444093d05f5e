// The paths that the build wrote into index.html:
// { release: folder, runtime: folder, wheel: path, sizes: { path: bytes }, relays }.
// relays lists the only addresses that the site allows, or is null if its owner named none.
export const buildInfo = JSON.parse(document.getElementById("build-info").textContent);

export const absoluteUrl = (path) => new URL(path, document.baseURI).href;
