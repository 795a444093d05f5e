// Where the build put things: { runtime: folder, wheel: path, sizes: { path: bytes } }.
export const layout = JSON.parse(document.getElementById("layout").textContent);

export const address = (path) => new URL(path, document.baseURI).href;
