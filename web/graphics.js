// Starts the browser's graphics, at the least cost to the page's thread.

/**
 * @param {string} script the worker's file
 * @returns {Promise<void>} which is kept also where no worker can run, since the game starts without one
 */
function wakeGraphics(script) {
  return new Promise((resolve) => {
    const worker = new Worker(script);
    worker.onmessage = worker.onerror = () => resolve(worker.terminate());
  }).catch(() => {});
}

/**
 * A canvas keeps its first context, so Ebitengine gets this one. Its own would have four samples and a depth for each
 * pixel, which cost time in every frame and do nothing for the copy of one flat picture.
 * @param {HTMLCanvasElement} canvas
 */
function openFlatContext(canvas) {
  canvas.getContext("webgl2", { antialias: false, depth: false });
}
