// A browser's first WebGL context waits for its graphics to start. This worker does that waiting, so the page need not.

if (globalThis.OffscreenCanvas) {
  new OffscreenCanvas(1, 1).getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
}
postMessage("awake");
