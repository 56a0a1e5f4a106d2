// Watches a page from before its own scripts: how long its tasks take, and when WebGL draws on the window.
globalThis.freezes = (() => {
  // The browser reports only tasks of over 50 ms, so no step counts for less.
  const least = 50;
  let longest = least, pressedAt = 0, drawnAt = 0, lastDrawnAt = 0, onWindow = true;

  const note = (tasks) => tasks.forEach((task) => (longest = Math.max(longest, task.duration)));
  const tasks = new PerformanceObserver((list) => note(list.getEntries()));
  tasks.observe({ type: "longtask", buffered: true });

  const gl = WebGL2RenderingContext.prototype;
  const { bindFramebuffer, drawElements } = gl;
  gl.bindFramebuffer = function (target, framebuffer) {
    onWindow = !framebuffer;
    bindFramebuffer.call(this, target, framebuffer);
  };
  gl.drawElements = function (...args) {
    drawElements.apply(this, args);
    if (!onWindow) return;
    lastDrawnAt = performance.now();
    drawnAt ||= lastDrawnAt;
  };

  // settled waits until the picture has been still for a second, or has moved for six.
  async function settled() {
    const since = (time) => performance.now() - time;
    while (!drawnAt || since(lastDrawnAt) < 1000 && since(drawnAt) < 6000) await new Promise((wake) => setTimeout(wake, 250));
    note(tasks.takeRecords());
    const labels = [...document.querySelectorAll("#controls *")].map((node) => node.ariaLabel ?? node.textContent);
    const seen = { Longest: longest, Wait: drawnAt - pressedAt, Labels: labels.join(", ") };
    longest = least;
    return seen;
  }

  // press makes the key in a task of the page's own, since the inspector's tasks are not reported.
  async function press(key) {
    const code = key.length > 1 ? key : (/\d/.test(key) ? "Digit" : "Key") + key.toUpperCase();
    await new Promise((wake) => setTimeout(wake));
    pressedAt = performance.mark(key).startTime;
    drawnAt = 0;
    for (const type of ["keydown", "keyup"]) document.activeElement.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true }));
    return settled();
  }

  return { settled, press };
})();
