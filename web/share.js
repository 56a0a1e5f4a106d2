// Passes a link to the device's share sheet.

function hasShareSheet() {
  return Boolean(navigator.share) && (navigator.canShare?.({ url: location.href }) ?? true);
}

/**
 * The game asks a frame after the gesture, so that its guard can refuse a stray press. A browser counts the gesture as
 * recent for a second or more. Where it refuses all the same, the link is copied.
 * @param {string} url
 */
async function shareLink(url) {
  try {
    await navigator.share({ url });
  } catch (error) {
    // The player closed the sheet, or it is open already.
    const harmless = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!harmless) await copy(url);
  }
}
