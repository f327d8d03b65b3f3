// Builds nodes, and brings those on screen into line with them. Strings go in as text, never as HTML.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes One that is false or undefined is left out. */

const svgTags = new Set(["svg", "path", "circle", "text"]);

/**
 * @param {Element} node
 * @param {string} name
 * @param {string} value
 */
function setAttribute(node, name, value) {
  // A page's security policy may forbid the attribute, but not the property.
  if (name === "style") /** @type {HTMLElement} */ (node).style.cssText = value;
  else node.setAttribute(name, value);
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = svgTags.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) setAttribute(node, name, value === true ? "" : String(value));
  }
  node.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return /** @type {HTMLElement} */ (node);
}

/**
 * A button without an action is only marked as disabled, so it keeps the focus while the computer thinks.
 * @param {Attributes} attributes
 * @param {(() => void) | false | undefined} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const node = element("button", { type: "button", "aria-disabled": !action && "true", ...attributes }, ...children);
  node.onclick = action || null;
  return node;
}

/** @param {Child[]} buttons */
export const buttonRow = (...buttons) => buttons.some(Boolean) && element("div", { class: "button-row" }, ...buttons);

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? `${node.tagName}#${node.id}` : "");

/**
 * Gives a node these children. It keeps the nodes that it can, and with them the focus and the scrolling.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patch(parent, wanted) {
  /** @type {(ChildNode | undefined)[]} */
  const spare = [...parent.childNodes];
  const nodes = wanted.map((model) => {
    const index = spare.findIndex((node) => node && keyOf(node) === keyOf(model));
    const node = spare[index];
    if (!node) return model;
    spare[index] = undefined;
    update(node, model);
    return node;
  });
  for (const node of spare) node?.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * @param {Node} shown
 * @param {Node} wanted
 */
function update(shown, wanted) {
  if (!(shown instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return;
  }
  const [node, model] = /** @type {HTMLElement[]} */ ([shown, wanted]);
  for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of model.attributes) if (node.getAttribute(name) !== value) setAttribute(node, name, value);
  node.onclick = model.onclick;
  if (node instanceof HTMLInputElement) node.checked = model.hasAttribute("checked");
  patch(node, [...model.childNodes]);
}
