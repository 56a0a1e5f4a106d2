// Watches a page from before its own scripts. It marks the steps of a tour, and sees when WebGL draws on the window.
globalThis.freezes = (() => {
  let pressedAt = 0, drawnAt = 0, lastDrawnAt = 0, onWindow = true;
  performance.mark("step");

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
    performance.mark("step");
    const labels = [...document.querySelectorAll("#controls *")].map((node) => node.ariaLabel ?? node.textContent);
    return { Wait: drawnAt - pressedAt, Labels: labels.join(", ") };
  }

  // press makes the key in a task of the page's own, apart from the inspector's work.
  async function press(key) {
    const code = key.length > 1 ? key : (/\d/.test(key) ? "Digit" : "Key") + key.toUpperCase();
    await new Promise((wake) => setTimeout(wake));
    pressedAt = performance.now();
    drawnAt = 0;
    for (const type of ["keydown", "keyup"]) document.activeElement.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true }));
    return settled();
  }

  return { settled, press };
})();
