// Fetches and starts the game, and says what to do when it cannot.

const loading = document.getElementById("loading");

function fail(kind, detail) {
  document.body.append(loading);
  controls.hidden = true;
  loading.dataset.failed = kind;
  loading.querySelector("progress").hidden = true;
  const status = document.getElementById("status");
  status.setAttribute("role", "alert");
  status.textContent = pageWords.advice[kind];
  status.title = detail ?? "";
  const retry = document.getElementById("retry");
  retry.hidden = kind === "file" || kind === "old";
  retry.onclick = () => location.reload();
}

// The game travels gzipped under a neutral name, so that it is small even on a host that compresses nothing.
async function fetchGame() {
  const response = await fetch(loading.dataset.game);
  if (!response.ok) throw new Error(`status ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    received += part.value.length;
    loading.querySelector("progress").value = received / loading.dataset.size;
  }
  return new Blob(chunks);
}

async function instantiate(packed, imports) {
  const alreadyUnpacked = (await packed.slice(0, 4).text()) === "\0asm";
  const unpacked = alreadyUnpacked ? packed : packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const response = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  return (await WebAssembly.instantiateStreaming(response, imports)).instance;
}

// keepOffline hands the game's bytes to the service worker's cache, so that they are not fetched twice.
async function keepOffline(packed) {
  try {
    const cache = await caches.open(`lastone ${new URL(".", location).pathname}`);
    if (!(await cache.match(loading.dataset.game))) await cache.put(loading.dataset.game, new Response(packed));
    await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    // Plain http, blocked storage or a private window: the game still plays online.
  }
}

function finishLoading() {
  if (loading.dataset.done || loading.dataset.failed) return;
  loading.dataset.done = true;
  // The game describes a scene before it paints it.
  requestAnimationFrame(() => {
    loading.remove();
    performance.mark("first-picture");
  });
}

function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function start() {
  document.getElementById("stalled").remove();
  if (location.protocol === "file:") return fail("file");
  if (!globalThis.WebAssembly?.instantiateStreaming || !globalThis.DecompressionStream) return fail("old");
  if (!hasWebGL2()) return fail("graphics");
  // Added here, since from a file the browser would refuse it with an error.
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }));
  const words = fetchCatalogue(document.documentElement.lang);
  const go = new Go();
  let packed, instance;
  try {
    packed = await fetchGame();
    document.getElementById("status").textContent = pageWords.starting;
    instance = await instantiate(packed, go.importObject);
  } catch (error) {
    return fail("download", error.message);
  }
  keepOffline(packed);
  await words;
  await go.run(instance).catch(() => {});
  fail("stopped");
}

start();
