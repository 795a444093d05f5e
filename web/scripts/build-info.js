// The paths that the build wrote into index.html:
// { release: folder, runtime: folder, wheel: path, sizes: { path: bytes } }.
// A site with a relay also has relay: { url, script: path }.
export const buildInfo = JSON.parse(document.getElementById("build-info").textContent);

export const absoluteUrl = (path) => new URL(path, document.baseURI).href;
