// Fetches and starts the game, and says what to do when it cannot.

const loading = document.getElementById("loading");
let announcePicture;
const firstPicture = new Promise((resolve) => (announcePicture = resolve));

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
  retry.hidden = ["file", "old", "cut"].includes(kind);
  retry.onclick = () => location.reload();
}

function showProgress(received) {
  loading.querySelector("progress").value = received / loading.dataset.size;
  if (received >= loading.dataset.size) document.getElementById("status").textContent = pageWords.starting;
}

// keepOffline hands the game's bytes to the service worker's cache, so that they are not fetched twice.
async function keepOffline(copy) {
  try {
    const cache = await caches.open(`lastone ${new URL(".", location).pathname}`);
    if (copy) await cache.put(loading.dataset.game, copy);
    const worker = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    if (copy && worker.active) await worker.update();
  } catch {
    // Plain http, blocked storage or a private window: the game still plays online.
  }
}

function finishLoading() {
  if (loading.dataset.done || loading.dataset.failed) return;
  loading.dataset.done = true;
  // The game describes a scene before it paints it.
  afterPainting(() => {
    loading.remove();
    performance.mark("first-picture");
    announcePicture();
  });
}

function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

function hasPlayedHere() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false; // a sandboxed frame may not ask
  }
}

async function start() {
  document.getElementById("stalled").remove();
  if (location.protocol === "file:" && !isSingle) return pointToSingle();
  if (!globalThis.WebAssembly?.instantiateStreaming || !globalThis.DecompressionStream) return fail("old");
  if (isSingle) return startSingle();
  const unwanted = new AbortController();
  const game = downloadGame(loading.dataset.game, showProgress, unwanted.signal);
  game.catch(() => {}); // it is reported below
  // Asking is worth it only to spare a download, and would slow a return. The game itself finds out too.
  if (!hasPlayedHere() && !(await wakeGraphics(loading.dataset.graphics).then(hasWebGL2))) {
    unwanted.abort();
    return fail("graphics");
  }
  // Added here, since from a file the browser would refuse it with an error.
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }));
  const words = fetchCatalogue(document.documentElement.lang);
  localVoice(); // the first look is slow, and the thread is idle now
  const go = new Go();
  let instance;
  try {
    instance = await WebAssembly.instantiate((await game).module, go.importObject);
  } catch (error) {
    return fail("download", error.message);
  }
  firstPicture.then(async () => keepOffline((await game).copy));
  await words;
  await go.run(instance).catch(() => {});
  fail("stopped");
}

start();
