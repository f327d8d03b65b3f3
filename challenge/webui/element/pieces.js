// The pieces as pictures. No font is involved, so none becomes an emoji.

import { element } from "./dom.js";
import { shapes } from "./generated.js";

/** @import { Host } from "./host.js" */

/**
 * A piece that has no shape shows its letter.
 * @param {{name: string, side?: string, letter?: string}} piece
 * @param {string} [label] Without one, a screen reader passes over the picture.
 */
export function drawPiece({ name, side, letter }, label) {
  const shape = shapes[name];
  const parts = shape?.parts.map((d) => element("path", { d })) ?? [element("text", { x: 50, y: 75 }, letter)];
  const role = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return element("svg", { viewBox: "0 0 100 100", class: "piece", "data-side": side, "data-piece": name, ...role },
    ...parts, shape?.lines && element("path", { d: shape.lines, class: "lines" }));
}

const symbols = "♔♕♖♗♘♙♚♛♜♝♞♟";
const names = ["king", "queen", "rook", "bishop", "knight", "pawn"];
const anySymbol = new RegExp(`([${symbols}])`, "g");

/**
 * Returns text as nodes, with a picture for each chess symbol.
 * @param {string} text
 * @param {Host["say"]} [say] It labels the pictures, unless they are mere decoration.
 */
export function withPieces(text, say) {
  return text.split(anySymbol).filter(Boolean).map((part) => {
    const index = part.length === 1 ? symbols.indexOf(part) : -1;
    if (index < 0) return part;
    const [name, side] = [names[index % 6], index < 6 ? "white" : "black"];
    return drawPiece({ name, side }, say?.(`page.piece.${side}.${name}`));
  });
}

/** @param {string} text */
export const withoutPieces = (text) => text.replace(anySymbol, "").trim();

/** @param {string} icon */
export const drawIcon = (icon) => element("span", { class: "icon", "aria-hidden": "true" }, ...withPieces(icon));
