// Writes the rules for a skin. All that they take from it is checked colours and numbers, escaped names, and
// URLs that the browser has made up.

import { marks } from "./skin-manifest.js";

/** @import { Art, Picture } from "./skin-art.js" */

/** @type {Record<string, string[] | undefined>} The properties of theme.css that a colour sets, where the names differ. */
const properties = {
  background: ["page"], panel: ["card", "notice"], accent: ["accent", "suggestion", "focus"], light: ["light-square", "tray"], dark: ["dark-square"],
  "white-piece": ["white-fill"], "black-piece": ["black-fill"], "piece-edge": ["white-edge", "black-edge"],
};

/** What each frame lies around. Later ones overrule earlier ones. */
const framed = {
  panel: ":is(.card, .sheet, .notice, .seat b, .clock, #prompts)",
  button: ":is(button, label):where(:not(#moves *))",
  primary: ":is(button.primary, label:has(:checked), #games [aria-current=true], #offers button:is(:hover, :focus))",
  speech: ".seat q",
  board: "#board-frame",
};

/** @type {Record<string, string | undefined>} */
const parts = {
  rating: ".rating, #rating", moves: "#game:not([data-reviewed]) .growing", panels: "#game:has(#board) #panels > div:not(.growing)",
  title: "#title, #tier", coordinates: "#ranks, #files", portraits: ".portrait", prompts: "#prompts",
};

/** @param {Picture} picture */
const image = ({ url }) => `url("${url}")`;

/** @type {(attribute: string, value: string, operator?: string) => string} */
const having = (attribute, value, operator = "=") => `[data-${attribute}${operator}"${CSS.escape(value)}"]`;

/** @param {Art} art */
function* colorRules({ manifest: { base, colors = {} }, family }) {
  const set = Object.entries(colors).flatMap(([name, color]) => (properties[name] ?? [name]).map((property) => `--${property}: ${color};`));
  const plain = base === "light" ? "--page: #f4efe4; --card: #fffdf8; --text: #26231e; --muted: #655e52; --accent: #1f6356; --on-accent: #fff; --good: #1c6b37; --bad: #ac2a22;"
    : "--page: #141a19; --card: #1e2625; --text: #edeae0; --muted: #a7b0a8; --accent: #82cdb5; --on-accent: #0e211c; --good: #8bdc9f; --bad: #ff9a8f;";
  yield `.frame { color-scheme: ${base === "light" ? "light" : "dark"}; ${plain} ${set.join("")} }`;
  if (family) yield `.frame { --serif: ${family}, system-ui, sans-serif; font-family: var(--serif); }`;
}

/**
 * The cursor lies over the piece.
 * @param {Picture} sprite
 */
function* cursorRules(sprite) {
  const square = ".frame:not([data-pointed]) #board#board .square:is(:focus-visible, [data-padded] :focus)";
  yield `${square} { outline: 0; box-shadow: none; }`;
  yield `${square}::before { content: ""; z-index: 2; inset: 0; border: 0; background: ${image(sprite)} 0 0 / 100% 100%; }`;
}

/**
 * A square's marks are layers of its background, so that any can lie over any other.
 * @param {Art} art
 */
function* boardRules({ squares, boards, pieces }) {
  const drawn = marks.filter((mark) => squares.has(mark));
  for (const [name, sprite] of squares) {
    const square = `#board .square${{ light: ":not(.dark)", dark: ".dark", cursor: "" }[name] ?? having("marks", name, "~=")}`;
    if (name === "cursor") yield* cursorRules(sprite);
    else yield `${square} { --${name === "light" || name === "dark" ? "ground" : name}-sprite: ${image(sprite)}; }`;
    if (drawn.includes(name)) {
      yield `${square} { box-shadow: none; } ${square}::${["target", "check", "goal"].includes(name) ? "after" : "before"} { content: none; }`;
    }
  }
  const layers = [...drawn.reverse(), "wall", "ground"].map((name) => `var(--${name}-sprite, none)`);
  const plain = ["wall", "danger"].filter((name) => !squares.has(name)).map((name) => `:not(${having("marks", name, "~=")})`);
  if (squares.size > 0) yield `#board .square${plain.join("")} { background-image: ${layers.join()}; background-size: 100% 100%; background-position: 0 0; }`;
  for (const [size, picture] of boards) {
    if (!picture) continue;
    const board = `#board${having("size", size)}`;
    yield `${board} { background: ${image(picture)} 0 0 / 100% 100%; }`;
    yield `${board} .square.square:not([data-marks~="wall"]) { --ground-sprite: none !important; background-color: transparent; }`;
  }
  for (const [name, sprite] of pieces) {
    const [, side, piece] = /^(?:(white|black)-)?(.*)$/s.exec(name) ?? [];
    const selector = `.piece${having("piece", piece)}${side ? having("side", side) : ""}`;
    yield `${selector} { background: ${image(sprite)} bottom / contain no-repeat !important; } ${selector} > * { display: none; }`;
    yield `.square > ${selector} { inset: auto 0 0; width: 100%; height: ${(100 * sprite.height) / sprite.width}%; }`;
  }
}

/** @param {Art} art */
function* frameRules({ frames, manifest }) {
  for (const [name, selector] of Object.entries(framed)) {
    const frame = frames.get(name);
    if (!frame) continue;
    const width = `calc(${frame.slice} * var(--px))`;
    yield `.frame ${selector} { border: 0 solid; border-radius: 0; background: none !important; box-shadow: none;
      border-image: ${image(frame)} ${frame.slice} fill / ${width} ${manifest.pixelArt ? "repeat" : "stretch"}; --border: ${width}; }`;
    if (name === "board") yield `#game { --board-border: ${width}; }`;
  }
  if (frames.has("primary")) yield `.frame ${framed.primary}, .frame ${framed.primary} * { color: var(--on-accent); }`;
}

/** @param {Art} art */
function* portraitRules({ portraits, manifest: { moods = {} } }) {
  for (const [key, sprites] of portraits) {
    const [portrait, [usual]] = [`.portrait${having("portrait", key)}`, sprites.values()];
    if (usual) yield `${portrait} { --portrait: ${image(usual)}; --wide: ${usual.width}; --high: ${usual.height}; }`;
    for (const occasion of new Set([...sprites.keys(), ...Object.keys(moods)])) {
      const sprite = sprites.get(occasion) ?? sprites.get(moods[occasion]);
      if (sprite) yield `${portrait}${having("occasion", occasion)} { --portrait: ${image(sprite)}; }`;
    }
  }
}

/** @param {Art} art */
export function styleOf(art) {
  const hidden = (art.manifest.hide ?? []).map((part) => `${parts[part]} { display: none !important; }`);
  // A card with nothing left in it goes too.
  const [moves, panels] = ["moves", "panels"].map((part) => art.manifest.hide?.includes(part));
  const left = ["> q", "> p", !moves && "> .growing", !panels && "> div:not(.growing)"].filter(Boolean);
  hidden.push(`#game:has(#board):not([data-reviewed]) #panels:not(:has(${left.join()})) { display: none; }`);
  if (art.manifest.hide?.includes("coordinates")) hidden.push("#game { --rim: 0px !important; }");
  return [...colorRules(art), ...boardRules(art), ...frameRules(art), ...portraitRules(art), ...hidden].join("\n");
}
