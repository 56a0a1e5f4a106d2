// Has the browser start its graphics off the page's thread.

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
