// Shares the page's one thread with the game, which pauses here during long work such as painting a new screen.

const longestStretch = 15; // milliseconds

// The game's first question comes after Go's own start, which is long, so the answer to that one is always yes.
/** @type {{ began: number | null, paused: (() => void)[], channel: MessageChannel }} */
const pacing = { began: -Infinity, paused: [], channel: new MessageChannel() };

// A message, unlike a timer, is delayed neither by nesting nor in a hidden tab.
pacing.channel.port1.onmessage = () => {
  pacing.began = null;
  overdue();
  pacing.paused.shift()?.();
};

/**
 * Tells whether the game has held the thread for too long, counting from its first question in this task.
 * @returns {boolean}
 */
function overdue() {
  const now = performance.now();
  if (pacing.began === null) {
    pacing.began = now;
    queueMicrotask(() => (pacing.began = null));
  }
  return now - pacing.began > longestStretch;
}

/** @param {() => void} resume is called in a task of its own, after whatever else is waiting */
function pause(resume) {
  pacing.paused.push(resume);
  pacing.channel.port2.postMessage(null);
}

/** @returns {boolean} whether the game is in the middle of a frame's work */
function isPaused() {
  return pacing.paused.length > 0;
}

/** @param {() => void} callback is called in the first frame at which the game is not in the middle of its work */
function afterPainting(callback) {
  requestAnimationFrame(() => (isPaused() ? afterPainting(callback) : callback()));
}
