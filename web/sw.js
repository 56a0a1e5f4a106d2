// Keeps the game playable offline. The page is fetched afresh whenever there is a
// network, and names the other files by their contents, so releases never mix.

const files = {{.Files}};
// The page keeps those of these that it has used.
const catalogues = {{.Catalogues}};
const cacheName = `lastone ${new URL(".", location).pathname}`;
// Each release keeps its own copy of the page, which it uses only once all its files are in.
const page = "page-{{.Release}}";

// Each language that was kept is fetched again before its old catalogue goes.
async function renewCatalogues(cache) {
  const kept = (await cache.keys()).map(({ url }) => url.split("/").at(-1).split(".")[0]);
  for (const file of catalogues) {
    if (!kept.includes(file.split(".")[0]) || (await cache.match(file))) continue;
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const body = await response.blob();
    const alreadyUnpacked = (await body.slice(0, 1).text()) === "{";
    // A school filter's page, or half a file, fails here, and the old release stays whole.
    await new Response(alreadyUnpacked ? body : body.stream().pipeThrough(new DecompressionStream("gzip"))).json();
    await cache.put(file, new Response(body));
  }
}

async function install() {
  const cache = await caches.open(cacheName);
  // The page asks again once it has kept the game, which would otherwise be fetched twice.
  if (!(await cache.match("{{.Game}}"))) throw new Error("the page is still fetching the game");
  const response = await fetch("./index.html", { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes("{{.Release}}")) throw new Error("the host is between two releases");
  for (const file of files) {
    // All but the manifest are named by their contents, so a kept copy is still right.
    if (file.endsWith(".webmanifest")) await cache.add(file).catch(() => {});
    else if (!(await cache.match(file))) await cache.add(file);
  }
  await renewCatalogues(cache);
  await cache.put(page, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

async function activate() {
  const cache = await caches.open(cacheName);
  const current = [page, ...files, ...catalogues].map((file) => new URL(file, location).href);
  for (const request of await cache.keys()) {
    if (!current.includes(request.url)) await cache.delete(request);
  }
  await clients.claim();
}

async function freshPage(request) {
  const kept = await caches.match(page, { cacheName });
  try {
    // A network that answers nothing must not keep a class waiting.
    const response = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal: kept && AbortSignal.timeout(4000) });
    return response.status >= 400 && kept ? kept : response;
  } catch {
    return kept ?? Response.error();
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname.slice(new URL(".", location).pathname.length);
  if (event.request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(freshPage(event.request));
  } else if (files.includes(path)) {
    event.respondWith(caches.match(path, { cacheName }).then((kept) => kept ?? fetch(event.request)));
  }
});
