// Lets a gamepad alone play: it moves the focus, and presses what has it. This loads once a gamepad is connected.

import { element } from "./dom.js";

/** @import { Screen } from "./screen.js" */

/** @type {Record<string, [number, number] | undefined>} */
const directions = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** The buttons of the standard layout. */
const layout = { press: 0, back: 1, switch: 2, earlier: 4, later: 5, ArrowUp: 12, ArrowDown: 13, ArrowLeft: 14, ArrowRight: 15 };
const [firstRepeat, nextRepeat, tilt] = [380, 110, 0.6];

/** @type {Set<Screen>} */
const screens = new Set();
/** @type {Map<string, number>} When each control that is held acts again. */
const held = new Map();
let polling = false;

/** @param {Screen} screen */
const controlsOf = ({ frame, root }) => /** @type {HTMLElement[]} */ ([
  ...frame.querySelectorAll('button:not([tabindex="-1"]), input, [data-cell]'), ...root.host.querySelectorAll("a[href], button"),
]).filter((node) => !node.closest("[inert], :disabled") && node.getClientRects().length > 0 && (root.contains(node) || !root.getElementById("veil")));

/** @param {Element} node */
const boxOf = (node) => (node.closest("label") ?? node).getBoundingClientRect();

/**
 * Returns the nearest control in a direction. One that is straight ahead wins over a nearer one to the side.
 * @param {Element} from
 * @param {[number, number]} direction
 * @param {HTMLElement[]} controls
 */
function neighbour(from, [x, y], controls) {
  const here = boxOf(from);
  const ranked = controls.filter((node) => node !== from).map((node) => {
    const there = boxOf(node);
    const gaps = { right: there.left - here.right, left: here.left - there.right, down: there.top - here.bottom, up: here.top - there.bottom };
    const ahead = x ? gaps[x > 0 ? "right" : "left"] : gaps[y > 0 ? "down" : "up"];
    const aside = x ? Math.max(gaps.up, gaps.down, -1) : Math.max(gaps.left, gaps.right, -1);
    // A list that scrolls has rows behind the buttons below it, and those come first.
    const outside = from.closest(".scroller") && !node.closest(".scroller") ? 1e5 : 0;
    return { node, ahead, cost: ahead + 3 * (aside + 1) + outside };
  });
  return ranked.filter(({ ahead }) => ahead > -4).sort((a, b) => a.cost - b.cost)[0]?.node;
}

/** @type {(target: Element, key: string) => void} */
const type = (target, key) => void target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));

/**
 * @param {Screen} screen
 * @param {string} control
 */
function act(screen, control) {
  const { frame, root } = screen;
  frame.toggleAttribute("data-pointed", false);
  if (!frame.hasAttribute("data-padded")) screen.redraw();
  frame.toggleAttribute("data-padded", true);
  const controls = controlsOf(screen);
  const cursor = controls.find((node) => node.matches('[data-cell][tabindex="0"]'));
  const buttons = controls.filter((node) => !node.matches("[data-cell]"));
  const main = buttons.find((node) => node.matches(".primary")) ?? buttons.find((node) => root.contains(node));
  const focused = controls.find((node) => node === root.activeElement || node === document.activeElement);
  const [direction, over] = [directions[control], Boolean(screen.host?.view?.play?.end)];
  const onBoard = focused?.matches("[data-cell]");

  if (control === "earlier" || control === "later") return over && type(frame, control === "later" ? "ArrowRight" : "ArrowLeft");
  if (control === "back") return type(focused ?? frame, "Escape");
  if (!focused || (onBoard && over)) return (controls.find((node) => node.matches("[data-first]")) ?? ((!over && cursor) || main))?.focus();
  if (control === "switch") return ((!onBoard && !over && cursor) || main)?.focus();
  if (!direction) {
    type(frame, "Unidentified"); // so that this is not taken for the second half of a double click
    return focused.click();
  }
  const next = neighbour(focused, direction, over ? buttons : controls);
  if (!next) return (root.querySelector("#veil .scroller") ?? root.querySelector("#side"))?.scrollBy(0, 60 * direction[1]);
  if (!next.matches("[data-cell]")) return next.focus();
  return onBoard ? type(focused, control) : cursor?.focus();
}

/** @param {number} now */
function poll(now) {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  if ((polling = pads.length > 0)) requestAnimationFrame(poll);
  for (const screen of screens) if (!screen.root.host.isConnected) screens.delete(screen);
  // The element with the focus plays, or else the first that shows something, unless the page has the focus.
  const shown = [...screens].filter(({ host }) => host?.view);
  const screen = [...screens].find(({ root }) => root.host.matches(":focus-within")) ?? (document.activeElement === document.body ? shown[0] : undefined);
  for (const [control, button] of Object.entries(layout)) {
    const [x, y] = directions[control] ?? [0, 0];
    if (!pads.some(({ buttons, axes }) => buttons[button]?.pressed || x * axes[0] + y * axes[1] > tilt)) held.delete(control);
    else if (now >= (held.get(control) ?? 0)) {
      held.set(control, x || y ? now + (held.has(control) ? nextRepeat : firstRepeat) : Infinity);
      if (screen) act(screen, control);
    }
  }
}

/** @param {Screen} screen */
function drawPrompts({ say, host, frame }) {
  const play = host?.view?.play;
  const prompts = [["A", "page.pad.press"], ["B", "page.pad.back"], ...(!play ? [] : [play.end ? ["LB RB", "page.pad.step"] : ["X", "page.pad.switch"]])];
  return frame.hasAttribute("data-padded") && host?.view
    && element("p", { id: "prompts", "aria-hidden": "true" }, ...prompts.map(([button, id]) => element("span", {}, element("b", {}, button), " ", say(id))));
}

/** @param {Screen} screen */
export function wireGamepad(screen) {
  screens.add(screen);
  screen.drawPrompts = () => drawPrompts(screen);
  if (!polling) poll(performance.now());
}
