// Tells when the game has dealt with an event. The game describes only what changes,
// so this is the one way to learn that it has ignored something.

/** @type {{ sent: number, waiting: { count: number, resolve: () => void }[] }} */
const tally = { sent: 0, waiting: [] };

/**
 * Resolves once the game has handled every event sent so far, and has described the outcome.
 * @returns {Promise<void>}
 */
function handled() {
  return new Promise((resolve) => tally.waiting.push({ count: tally.sent, resolve }));
}

/** @param {number} count how many events the game has handled in all */
function caughtUp(count) {
  while (tally.waiting[0]?.count <= count) tally.waiting.shift()?.resolve();
}
