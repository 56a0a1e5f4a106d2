// Starts lastone.html, which carries the game and its languages inside itself, and leads to that file from the site.

const singleName = "lastone.html"; // as in internal/dev/site
const isSingle = Boolean(document.querySelector("meta[name=lastone-single]"));

function runsSingle() {
  return isSingle;
}

/**
 * Reading the stream fails if the part is damaged, since gzip ends with a checksum.
 * @param {string} id
 * @returns {ReadableStream<Uint8Array<ArrayBuffer>>}
 */
function carried(id) {
  const binary = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}

/**
 * @param {string} id
 * @returns {Promise<string>}
 */
async function carriedText(id) {
  return new Response(carried(id)).text();
}

async function startSingle() {
  if (!hasWebGL2()) return fail("graphics");
  if (!document.getElementById("carried-end")) return fail("cut");
  const go = new Go();
  let instance;
  try {
    const game = new Response(unpackGame(carried("carried-game")), { headers: { "Content-Type": "application/wasm" } });
    document.getElementById("carried-game")?.remove(); // frees its text
    ({ instance } = await WebAssembly.instantiateStreaming(game, go.importObject));
  } catch (error) {
    return fail("cut", String(error));
  }
  await fetchCatalogue(document.documentElement.lang);
  await go.run(instance).catch(() => {});
  fail("stopped");
}

/** The site's own page cannot run from a file, but the one beside it can. */
function pointToSingle() {
  fail("file");
  const link = Object.assign(document.createElement("a"), { href: singleName, textContent: singleName });
  link.style.cssText = "padding: 12px; color: #f6c453; font-weight: bold";
  document.getElementById("status")?.after(link);
}

const singleDownload = { underWay: false };

/** It is fetched before it is saved, so that a missing network, a filter's page or half a file is told and not kept. */
async function downloadSingle() {
  if (downloadLeave() === "refused") return notice("no-downloads");
  if (singleDownload.underWay) return;
  singleDownload.underWay = true;
  try {
    const file = await (await fetch(singleName, { cache: "no-store", signal: AbortSignal.timeout(600000) })).blob();
    const ending = await file.slice(-65536).text(); // a host may add a script of its own after the mark
    if (!new DOMParser().parseFromString(ending, "text/html").getElementById("carried-end")) return notice("no-single");
    offerDownload(singleName, file);
    notice("saved", singleName);
  } catch {
    notice("no-single");
  } finally {
    singleDownload.underWay = false;
  }
}

function saveLicences() {
  saveFile("lastone-licences.txt", new TextEncoder().encode(document.getElementById("licences")?.textContent ?? ""), "saved");
}
