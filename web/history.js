// Keeps one history entry for each level of the game's screens, so that Back, Forward and reload work in the game.
// The game has the last word: after each traversal, the history goes to wherever the game then is.

/**
 * @typedef {object} Entry
 * @property {string} visit tells these entries from those of an earlier visit in the same tab
 * @property {number} level how many of the visit's entries lie before this one
 * @property {string} place where in the game a reload returns to
 * @property {string} link the fragment last opened, which is kept here instead of in the address
 */

const embedded = window !== top;
// Safari refuses more than 100 writes in 30 seconds.
const writePause = 500;
const longestTraversal = 5000;

const trail = {
  /** @type {Entry} the current entry, as it will be once written */
  entry: { visit: String(Math.random()), level: 0, place: "", link: "" },
  /** @type {{ depth: number, place: string } | null} what the game last described */
  game: null,
  /** @type {{ level: number, timer: number } | null} a traversal of our own that is under way */
  journey: null,
  unanswered: 0, // the player's traversals that the game has yet to handle
  unwritten: false,
  pause: 0, // a timer, while writes are put off
};

/** @param {Entry} entry */
function draftKey(entry) {
  return `lastone place ${entry.visit} ${entry.level}`;
}

/**
 * A place that waits to be written lies in sessionStorage, where a reload or Forward finds it.
 * @param {Entry} entry
 * @returns {Entry}
 */
function withDraft(entry) {
  try {
    return { ...entry, place: sessionStorage.getItem(draftKey(entry)) ?? entry.place };
  } catch {
    return entry;
  }
}

/** @param {boolean} unwritten */
function setUnwritten(unwritten) {
  trail.unwritten = unwritten;
  try {
    if (unwritten) sessionStorage.setItem(draftKey(trail.entry), trail.entry.place);
    else sessionStorage.removeItem(draftKey(trail.entry));
  } catch {
    // With storage blocked, a reload may miss the last half second.
  }
}

/**
 * The address is left with no fragment, so that opening the same link again is a change that the page hears of.
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} entry
 * @returns {boolean} whether the browser took it
 */
function writeEntry(method, entry) {
  clearTimeout(trail.pause);
  trail.pause = setTimeout(() => {
    trail.pause = 0;
    alignHistory();
  }, writePause);
  try {
    history[method](entry, "", location.href.split("#")[0]);
  } catch {
    return false; // too many writes: it is tried again after the pause
  }
  if (history.state?.level !== entry.level) return false; // Chromium refuses in silence
  trail.entry = entry;
  setUnwritten(false);
  return true;
}

/** @param {number} level */
function travelTo(level) {
  const timer = setTimeout(() => {
    trail.journey = null; // the browser no longer has that entry, so this one stands in for it
    writeEntry("replaceState", { ...trail.entry, level });
  }, longestTraversal);
  trail.journey = { level, timer };
  history.go(level - trail.entry.level);
}

function alignHistory() {
  if (!trail.game || trail.journey) return;
  const { depth, place } = trail.game;
  if (depth === trail.entry.level && place !== trail.entry.place) {
    trail.entry.place = place;
    setUnwritten(true);
  }
  if (trail.unanswered > 0) return;
  if (depth < trail.entry.level) return travelTo(depth);
  if (trail.unwritten && !trail.pause) writeEntry("replaceState", trail.entry);
  for (let level = trail.entry.level + 1; level <= depth; level++) {
    if (!writeEntry("pushState", { ...trail.entry, level, place })) return;
  }
}

/**
 * @param {number} depth
 * @param {string} place
 */
function remember(depth, place) {
  trail.game = { depth: embedded ? 0 : depth, place }; // a frame's entries would be its page's
  alignHistory();
}

/**
 * @param {GameEvent[]} events what the player's traversal means to the game
 * @param {number} from the level that it left
 */
async function askGame(events, from) {
  trail.unanswered++;
  events.forEach((event) => send(event));
  await handled();
  if (--trail.unanswered > 0 || !trail.game || trail.journey) return;
  // If the game stayed, return to its entry. Browsers make Back skip entries that are added without a gesture.
  const level = Math.min(trail.game.depth, from);
  if (level > trail.entry.level) travelTo(level);
  else alignHistory();
}

// The browser has added an entry of its own, for a link to this page with a fragment.
function onFragment() {
  const address = location.href;
  const shared = /replay|task|handin|turn/i.test(location.hash);
  trail.entry = { ...trail.entry, level: embedded ? 0 : trail.entry.level + 1 };
  if (shared) Object.assign(trail.entry, { place: "", link: location.hash });
  writeEntry("replaceState", trail.entry);
  if (shared) askGame([{ kind: "visit", text: address }], 0);
  else alignHistory();
}

/** @param {PopStateEvent} event */
function onTraversal({ state }) {
  if (!state) return onFragment();
  if (state.visit !== trail.entry.visit) return location.reload();
  const { journey } = trail;
  const from = journey?.level ?? trail.entry.level;
  trail.entry = { ...withDraft(state), link: trail.entry.link };
  trail.unwritten = trail.entry.place !== state.place || trail.entry.link !== state.link;
  if (journey && state.level > from) return; // the player's Back came first, and ours is still to come
  clearTimeout(journey?.timer);
  trail.journey = null;
  if (state.level < from) askGame(Array(from - state.level).fill({ kind: "retreat" }), from);
  else if (state.level > from) askGame([{ kind: "revisit", text: trail.entry.place }], from);
  else alignHistory();
}

// A reload goes back to its entry's place, and a fresh visit to the same address does not.
function followHistory() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const fresh = arrival?.type === "navigate" && !document.wasDiscarded;
  const entry = withDraft({ ...trail.entry, ...(fresh ? null : history.state) });
  trail.entry = { ...entry, link: location.hash || entry.link };
  writeEntry("replaceState", trail.entry);
  addEventListener("popstate", onTraversal);
}

function place() {
  return trail.entry.place;
}

/** The address as it was opened, with its fragment. */
function address() {
  return location.href.split("#")[0] + trail.entry.link;
}
