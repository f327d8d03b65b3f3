// @ts-nocheck
// Small helpers for the document. Strings always go in as text, never as HTML.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function button(attributes, onClick, ...children) {
  const node = element("button", attributes, ...children);
  node.addEventListener("click", onClick);
  return node;
}

// setText leaves equal text alone, so that a screen reader does not repeat it.
export function setText(id, text = "") {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function show(id, shown) {
  if (byId(id).hidden !== !shown) byId(id).hidden = !shown;
}

// A button that is only marked as disabled keeps the focus while the computer thinks.
export function enable(id, enabled) {
  byId(id).setAttribute("aria-disabled", String(!enabled));
}

export function onClick(id, action) {
  byId(id).addEventListener("click", () => {
    if (byId(id).getAttribute("aria-disabled") !== "true") action();
  });
}

const drawn = new WeakMap();

// changed reports whether data differs from what the node was last asked about.
export function changed(node, data) {
  const text = JSON.stringify(data ?? null);
  const differs = drawn.get(node) !== text;
  drawn.set(node, text);
  return differs;
}
