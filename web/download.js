// Fetches the game, and unpacks and compiles it while it is still arriving.

/** The header of a copy that an earlier visit unpacked and kept. */
const unpackedHere = "Lastone-Unpacked";

/**
 * The game travels packed under a neutral name, so that it is small even on a host that compresses nothing.
 * @param {string} file
 * @param {(received: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<{ module: WebAssembly.Module, copy?: Response }>} with a copy to keep, unless it was kept
 */
async function downloadGame(file, onProgress, signal) {
  const response = await fetch(file, { signal });
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  if (response.headers.has(unpackedHere)) return { module: await WebAssembly.compileStreaming(response) };
  const reader = response.body.getReader();
  let received = 0;
  const next = async () => {
    const { value } = await reader.read();
    onProgress((received += value?.length ?? 0));
    return value;
  };
  const first = await next();
  const bytes = new ReadableStream({
    start: (stream) => stream.enqueue(first),
    pull: (stream) => next().then((chunk) => (chunk ? stream.enqueue(chunk) : stream.close())),
  });
  const alreadyUnpacked = first?.[0] !== 0x1f; // by a host that called it gzip
  const [wasm, copy] = unpackGame(alreadyUnpacked ? bytes : bytes.pipeThrough(new DecompressionStream("gzip"))).tee();
  const module = await WebAssembly.compileStreaming(asWasm(wasm));
  return { module, copy: asWasm(copy) };
}

/**
 * @param {ReadableStream} bytes
 * @returns {Response}
 */
function asWasm(bytes) {
  return new Response(bytes, { headers: { "Content-Type": "application/wasm", [unpackedHere]: "true" } });
}
