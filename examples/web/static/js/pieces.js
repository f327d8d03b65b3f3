// @ts-nocheck
// The pieces, as shapes on a 100 × 100 square. No font is involved, so none becomes an emoji.

import { say } from "./words.js";

const ball = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const band = (y, half) => `M${50 - half} ${y}h${2 * half}a3.5 3.5 0 0 1 0 7h${-2 * half}a3.5 3.5 0 0 1 0-7z`;
const foot = (half) => `M${50 - half} 88v-5a7 7 0 0 1 7-7h${2 * half - 14}a7 7 0 0 1 7 7v5z`;

// Each has its solid parts from back to front, and the lines drawn on them.
const shapes = {
  king: {
    parts: [
      "M47 7h6v6h6v6h-6v12h-6V19h-6v-6h6z",
      "M50 27c7 0 10 5 10 11L50 56 40 38c0-6 3-11 10-11z",
      "M32 70c-3-9-14-14-14-25 0-14 22-16 32 2 10-18 32-16 32-2 0 11-11 16-14 25z",
      band(69, 19), foot(28),
    ],
    lines: "M50 51v12",
  },
  queen: {
    parts: [
      "M31 70L17 33l17 18-1-29 12 25 5-30 5 30 12-25-1 29 17-18-14 37z",
      ball(16, 30, 4.5), ball(32, 19, 4.5), ball(50, 14, 4.5), ball(68, 19, 4.5), ball(84, 30, 4.5),
      band(69, 19), foot(28),
    ],
    lines: "M37 62q13-4 26 0",
  },
  rook: {
    parts: ["M32 76l4-36h28l4 36z", "M28 17h10v8h7v-8h10v8h7v-8h10v16l-7 8H35l-7-8z", foot(27)],
    lines: "M37 34h26",
  },
  bishop: {
    parts: [
      "M34 76c6-4 8-8 8-13h16c0 5 2 9 8 13z",
      "M50 18c12 9 18 19 18 27 0 6-4 11-8 13H40c-4-2-8-7-8-13 0-8 6-18 18-27z",
      ball(50, 14, 5), band(57, 13), foot(25),
    ],
    lines: "M56 33l-8 12",
  },
  knight: {
    parts: [
      "M31 76c0-12 11-17 16-28-4 3-8 4-12 5-3 2-4 6-9 5-5-1-9-5-8-10 3-6 8-12 11-19 2-4 5-6 8-8V11l9 7c20 0 32 20 26 58z",
      foot(27),
    ],
    lines: `${ball(37, 33, 1)}M53 27c10 5 14 19 12 40`,
  },
  pawn: {
    parts: ["M35 76c6-6 9-14 9-23h12c0 9 3 17 9 23z", ball(50, 35, 12), band(46, 11), foot(22)],
  },
};

function svg(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

// drawPiece pictures a challenge.Piece. One that has no shape here shows its letter.
export function drawPiece({ name, side, letter }) {
  const picture = svg("svg", { viewBox: "0 0 100 100", class: "piece", "data-side": side ?? "", "aria-hidden": "true" });
  const shape = shapes[name];
  if (!shape) {
    picture.appendChild(svg("text", { x: 50, y: 75 })).textContent = letter;
    return picture;
  }
  picture.append(...shape.parts.map((d) => svg("path", { d })));
  if (shape.lines) picture.append(svg("path", { d: shape.lines, class: "lines" }));
  return picture;
}

const symbols = "♔♕♖♗♘♙♚♛♜♝♞♟";
const names = ["king", "queen", "rook", "bishop", "knight", "pawn"];
const anySymbol = new RegExp(`([${symbols}])`, "g");

// withPieces returns text as nodes, with a picture for each chess symbol.
export function withPieces(text) {
  return text.split(anySymbol).filter(Boolean).map((part) => {
    const index = part.length === 1 ? symbols.indexOf(part) : -1;
    if (index < 0) return part;
    const [name, side] = [names[index % 6], index < 6 ? "white" : "black"];
    const picture = drawPiece({ name, side });
    picture.removeAttribute("aria-hidden");
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", say(`page.piece.${side}.${name}`));
    return picture;
  });
}

export const withoutPieces = (text) => text.replace(anySymbol, "").trim();
