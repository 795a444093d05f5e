// The service worker. The build puts RELEASE above this line: { id, page, files: { path: hash } }.
// A release is used only once every file of it is here, and has the right hash.

const SCOPE = self.registration.scope;
// Other sites may share this origin and its caches.
const PREFIX = `pygames ${SCOPE} `;
const CACHE = PREFIX + RELEASE.id;
// These folders are named for their contents, so a file in one never changes.
const IMMUTABLE = /^(app|runtime)-\w+\//;

let checks = Promise.resolve();

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function download(path) {
  const integrity = RELEASE.files[path];
  if (path === "index.html") return downloadPage();
  if (IMMUTABLE.test(path)) {
    const known = await caches.match(path);
    if (known) return known;
    try {
      return await fetch(path, { integrity, cache: "force-cache" });
    } catch {
      // The HTTP cache may hold an error or a broken copy: ask the server.
    }
  }
  return fetch(path, { integrity, cache: "reload" });
}

// Some hosts add a script to the page or redirect it, so its hash cannot be checked. The page must
// name this release instead.
async function downloadPage() {
  const response = await fetch("index.html", { cache: "reload" });
  const text = await response.text();
  if (!text.includes(RELEASE.page) || !text.includes("</html>")) {
    throw new Error("index.html is cut off, or of another release");
  }
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function install() {
  const paths = Object.keys(RELEASE.files);
  const responses = await Promise.all(paths.map(download));
  const isNew = !(await caches.has(CACHE));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
  } catch (error) {
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
}

async function isFullyCached() {
  const stored = (path) => caches.match(path, { cacheName: CACHE });
  return (await Promise.all(Object.keys(RELEASE.files).map(stored))).every(Boolean);
}

// Tells a page whether every file is cached. If not, it downloads them and tells the page again.
async function check(page) {
  const isComplete = await isFullyCached().catch(() => false);
  page.postMessage(isComplete);
  if (isComplete) return;
  await install();
  page.postMessage(await isFullyCached());
}

async function activate() {
  // Another open tab may still run an older release, and start a worker from it.
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const names = await ourCaches();
  const older = names.slice(0, names.indexOf(CACHE));
  if (tabs.filter((tab) => tab.url.startsWith(SCOPE)).length <= 1) {
    await Promise.all(older.map((name) => caches.delete(name)));
  }
  await self.clients.claim();
}

async function answer(request, path) {
  const stored = await caches.match(path, IMMUTABLE.test(path) ? {} : { cacheName: CACHE });
  return stored ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "check") {
    // One at a time, so that nothing is downloaded twice. If a refill fails, the next tries again.
    checks = checks.then(() => check(event.ports[0])).catch(() => {});
    event.waitUntil(checks);
  }
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).replace(/[?#].*/s, "") || "index.html";
  if (Object.hasOwn(RELEASE.files, path) || IMMUTABLE.test(path)) {
    event.respondWith(answer(request, path));
  }
});
