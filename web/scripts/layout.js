// Where the build put things: { runtime: folder, wheel: path, sizes: { path: bytes } },
// and if the site has one, relay: { url, script: path, release }.
export const layout = JSON.parse(document.getElementById("layout").textContent);

export const address = (path) => new URL(path, document.baseURI).href;
