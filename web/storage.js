// Watches over the saves: hears of another tab's changes, asks the browser to keep them, and warns where it will not.

const savePrefix = "lastone/"; // as in internal/store
const warnedKey = "lastone warned";
const keeping = { asked: false };

/** @returns {"frame" | "file" | "tab" | null} where the page is, if Safari drops what is stored there */
function storageRisk() {
  if (!navigator.vendor.startsWith("Apple")) return null; // every browser on an iPhone says so
  if ([...location.ancestorOrigins].some((ancestor) => ancestor !== location.origin)) return "frame";
  if (isSingle) return "file"; // which cannot be installed
  return matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches ? null : "tab";
}

/** Firefox puts the question to the player, so it waits until they have played and have something to keep. */
async function keepSaves() {
  if (keeping.asked) return;
  await handled();
  try {
    if (keeping.asked || !Object.keys(localStorage).some((key) => key.startsWith(savePrefix))) return;
    keeping.asked = true;
    const kept = await navigator.storage?.persist?.().catch(() => false);
    const risk = storageRisk();
    if (kept || !risk || localStorage.getItem(warnedKey)) return;
    localStorage.setItem(warnedKey, risk);
    notice(`${risk}-forgets`);
  } catch {
    keeping.asked = true; // storage is blocked or full, which the game says itself
  }
}

function followStorage() {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(savePrefix)) send({ kind: "stored" });
  });
  // A page that was frozen for Back and Forward has heard of nothing meanwhile.
  addEventListener("pageshow", () => send({ kind: "stored" }));
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, keepSaves);
}
