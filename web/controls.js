// Keeps one HTML element for each of the scene's nodes. Text goes in as text, never as markup.

const elements = new Map();
const focusing = { id: "", byGame: false };

function create(node) {
  const tag = { heading: "h1", text: "p", stepper: "div", field: "input" }[node.role] ?? "button";
  const element = document.createElement(tag);
  element.dataset.id = node.id;
  if (node.role === "stepper") element.setAttribute("role", "spinbutton");
  if (node.role === "field") {
    Object.assign(element, { type: "text", dir: "auto", autocomplete: "off", spellcheck: false, enterKeyHint: "next", placeholder: " " });
  }
  return element;
}

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

function update(element, node) {
  const [x, y, width, height] = node.box.map((length) => length / devicePixelRatio);
  // A control that has scrolled out of sight keeps a speck of size, or screen readers would skip it.
  element.style.cssText = `left:${x}px;top:${Math.min(y, innerHeight - 1)}px;width:${Math.max(width, 1)}px;height:${Math.max(height, 1)}px`;
  const named = node.role === "stepper" || node.role === "field";
  const text = named ? "" : node.label + (node.value && `: ${node.value}`);
  if (!named && element.textContent !== text) element.textContent = text;
  if (node.role === "heading" || node.role === "text") {
    element.style.zIndex = -1; // words on a control must not take its clicks
    return;
  }

  setAttributes(element, {
    "tabindex": node.focusable ? "0" : "-1",
    "lang": node.language,
    "aria-label": named && node.label,
    "aria-valuetext": node.role === "stepper" && node.value,
    "aria-valuenow": node.role === "stepper" && (node.value.match(/\d+/)?.[0] ?? "0"),
    "aria-pressed": node.role === "toggle" && String(node.on),
    "aria-disabled": node.disabled && "true",
    "aria-keyshortcuts": { "←": "ArrowLeft", "→": "ArrowRight", "↑": "ArrowUp", "↓": "ArrowDown", "Esc": "Escape" }[node.key] ?? node.key,
  });
  if (node.role === "field") {
    element.style.fontSize = `${Math.max(height * 0.36, 16)}px`; // iPhones zoom in on anything smaller
    setAttributes(element, { inputmode: node.numeric && "numeric" });
    setField(element, node.value);
  }
}

function expose({ nodes, focus, depth, place, above, below }) {
  const hadFocus = document.hasFocus() && (controls.contains(document.activeElement) || document.activeElement === document.body);
  const keyOf = (node) => `${node.role} ${node.id}`;
  const wanted = new Set(nodes.map(keyOf));
  for (const [key, element] of elements) {
    if (!wanted.has(key)) {
      elements.delete(key);
      element.remove();
    }
  }
  let next = controls.firstElementChild;
  for (const node of nodes) {
    const element = elements.get(keyOf(node)) ?? create(node);
    elements.set(keyOf(node), element);
    // Text gives way to a control, which would lose the focus if it were moved.
    while (element.isConnected && element.tagName !== "P" && next?.tagName === "P") {
      next = next.nextElementSibling;
      next.previousElementSibling.remove();
    }
    if (element === next) next = next.nextElementSibling;
    else controls.insertBefore(element, next);
    update(element, node);
  }

  remember(depth, place);
  const heading = nodes.find((node) => node.role === "heading")?.label ?? pageWords.name;
  if (controls.getAttribute("aria-label") !== heading) {
    controls.setAttribute("aria-label", heading);
    document.title = heading === pageWords.name ? heading : pageWords.title.replace("{screen}", () => heading);
    say(heading);
  }
  // A frame that has not been clicked or tabbed to must not take the focus from its page.
  const lost = !controls.contains(document.activeElement);
  const first = focusing.id === "" && window === top;
  if (first || hadFocus && (lost || focus !== focusing.id)) focusOn(focus);
  focusing.id = focus;
  Object.assign(room, { above, below });
  finishLoading();
}

function focusOn(id) {
  focusing.byGame = true;
  [...controls.children].find((element) => element.dataset.id === id)?.focus({ preventScroll: true });
  focusing.byGame = false;
}
