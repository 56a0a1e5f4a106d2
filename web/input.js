// Turns the browser's events into the game's. Whatever the game has no use for stays the browser's.

// Each pointer that is down. One that was down while another tapped is only resting there.
const drags = new Map();
// The last pointer, and when its release was dealt with, if the click that may follow must not count.
const latest = { touch: false, settled: -Infinity };

function at(event) {
  return { x: event.clientX * devicePixelRatio, y: event.clientY * devicePixelRatio };
}

// A screen reader can focus a button that the game's own focus never visits. The browser then clicks it.
function clicksItself(event) {
  return event.target.matches("button[tabindex='-1']") && ["Enter", " "].includes(event.key) && !event.repeat;
}

function onKey(event) {
  if (event.key !== "Escape") wakeAudio(); // which browsers do not count as a gesture
  const chord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const forBrowser = chord || event.key === "Tab" || /^F(5|1\d)$/.test(event.key);
  const forField = event.target.tagName === "INPUT" && !["Enter", "Escape", "ArrowUp", "ArrowDown", "F1"].includes(event.key);
  if (forBrowser || forField || event.isComposing || event.keyCode === 229 || clicksItself(event)) return;
  if (!/^F[2-9]$/.test(event.key)) event.preventDefault();
  // Soft keyboards and remapped keys may give a name but no position.
  const code = event.key.length > 1 && event.key !== "Dead" ? event.key : event.code;
  send({ kind: "press", code, key: event.key, shift: event.shiftKey, repeat: event.repeat, made: event.timeStamp });
}

function onPointerDown(event) {
  // A first finger means that no other is down, whatever became of its release.
  for (const [id, other] of drags) if (event.isPrimary && other.type === event.pointerType || other.type === "mouse") drags.delete(id);
  const touch = event.pointerType !== "mouse";
  const others = touch ? [...drags.values()] : [];
  for (const other of others) Object.assign(other, { crowded: true, newest: false });
  drags.set(event.pointerId, {
    type: event.pointerType, x: event.clientX, y: event.clientY, lastY: event.clientY, speed: 0, time: event.timeStamp,
    moved: false, crowded: others.length > 0, newest: true, resting: false,
  });
  Object.assign(latest, { touch, settled: -Infinity });
}

function onPointerMove(event) {
  const drag = drags.get(event.pointerId);
  const held = Boolean(drag) && !drag.resting && event.buttons > 0 && event.target !== document.querySelector("input:focus");
  if (held) {
    drag.moved ||= Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > 14;
    if (!drag.moved) return;
    const distance = (drag.lastY - event.clientY) * devicePixelRatio;
    Object.assign(drag, { lastY: event.clientY, speed: distance / Math.max(event.timeStamp - drag.time, 8), time: event.timeStamp });
    send({ kind: "scroll", x: 0, y: distance });
  }
  if (held || event.pointerType === "mouse") send({ kind: "point", ...at(event), held });
}

// Browsers make no click of a long press, nor of a tap while another finger is down.
function onPointerUp(event) {
  wakeAudio();
  const drag = drags.get(event.pointerId);
  if (!drag) return;
  drags.delete(event.pointerId);
  const touch = drag.type !== "mouse";
  const long = event.timeStamp - drag.time > 300;
  const inField = event.target.tagName === "INPUT";
  if (!drag.moved && !(touch && event.button === 0 && (drag.crowded || long && !inField))) return;
  latest.settled = event.timeStamp;
  if (drag.moved) {
    if (touch && event.timeStamp - drag.time < 80) send({ kind: "scroll", x: 0, y: drag.speed * 250 }); // a flick carries on
  } else if (!drag.resting && (drag.newest || !long)) {
    for (const other of drags.values()) other.resting = true;
    if (inField) event.target.focus();
    sendPress(event);
  }
}

// Clicks, not pointer events, press controls: a screen reader makes only those.
function onClick(event) {
  if (event.detail === 0 || event.timeStamp - latest.settled >= 500) sendPress(event);
}

function sendPress(event) {
  const control = event.target.closest("button, input, [role=spinbutton]");
  send({ kind: control ? "activate" : "tap", id: control?.dataset.id, ...at(event), touch: latest.touch, made: event.timeStamp });
}

// The game decides where the focus goes, except into a field, where a tap must raise the keyboard.
function onMouseDown(event) {
  if (event.target.tagName === "INPUT") return;
  event.preventDefault();
  if (!document.hasFocus() || !controls.contains(document.activeElement)) focusOn(focusing.id);
}

function onInput(event) {
  fill(event.target, Boolean(event.isComposing));
}

async function onDrop(event) {
  event.preventDefault();
  const files = [...event.dataTransfer.files];
  if (!files.length) return send({ kind: "open", text: event.dataTransfer.getData("text") });
  await openFiles(files);
}

function listen() {
  document.addEventListener("keydown", onKey);
  // Enter's character and Space's release would otherwise also click the focused button.
  for (const type of ["keypress", "keyup"]) {
    document.addEventListener(type, (event) => {
      if (["Enter", " "].includes(event.key) && event.target.tagName !== "INPUT" && !clicksItself(event)) event.preventDefault();
    });
  }
  document.addEventListener("paste", onPaste);
  controls.addEventListener("pointerdown", onPointerDown);
  controls.addEventListener("pointermove", onPointerMove);
  controls.addEventListener("pointerup", onPointerUp);
  controls.addEventListener("pointercancel", (event) => drags.delete(event.pointerId));
  controls.addEventListener("contextmenu", (event) => latest.touch && event.target.tagName !== "INPUT" && event.preventDefault());
  controls.addEventListener("mousedown", onMouseDown);
  controls.addEventListener("click", onClick);
  controls.addEventListener("input", onInput);
  controls.addEventListener("compositionend", onInput);
  controls.addEventListener("focusin", (event) => focusing.byGame || send({ kind: "focus", id: event.target.dataset.id }));
  controls.addEventListener("dragover", (event) => event.preventDefault());
  controls.addEventListener("drop", onDrop);
  // Once pinched in, one finger pans the page instead of scrolling a list.
  visualViewport.addEventListener("resize", () => controls.classList.toggle("zoomed", visualViewport.scale > 1.01));
}
