// Reads skin.json, and refuses what package skin refuses.

/** @typedef {{file?: string, names?: string[][]}} Sheet */
/**
 * @typedef {object} Manifest docs/skins.md describes it.
 * @property {string} [base]
 * @property {{width: number, height: number}} [pixelArt]
 * @property {Record<string, string>} [colors]
 * @property {string} [backdrop]
 * @property {string} [tallBackdrop]
 * @property {Sheet} [squares]
 * @property {Record<string, string>} [boards]
 * @property {Sheet} [pieces]
 * @property {Record<string, {file?: string, slice?: number}>} [frames]
 * @property {{file?: string, bold?: string, size?: number}} [font]
 * @property {Record<string, Sheet>} [portraits]
 * @property {Record<string, string>} [moods]
 * @property {Record<string, string>} [sounds]
 * @property {string[]} [hide]
 */
/** @typedef {(value: any, key: string) => void} Rule It throws if a value is wrong. */

export const maxSide = 4096;
export const marks = ["last-move", "selected", "premove", "goal", "danger", "check", "hint", "target"];
const occasions = ["greeting", "capture", "captured", "check", "own-blunder", "player-blunder", "win", "loss", "draw"];
const colors = ["background", "panel", "button", "text", "muted", "accent", "on-accent", "good", "bad", "speech",
  "light", "dark", "cursor", "white-piece", "black-piece", "piece-edge", "coin", "wall", ...marks];

/** @type {(holds: unknown, key: string, cause: string) => void} */
export const expect = (holds, key, cause) => {
  if (!holds) throw new Error(key ? `${key}: ${cause}` : cause);
};

/** @param {unknown} value */
const quoted = (value) => JSON.stringify(value).slice(0, 60);

/** @type {Rule} */
const text = (value, key) => expect(typeof value === "string", key, `${quoted(value)} is not a text`);
/** @type {(form: RegExp, wanted: string) => Rule} */
const like = (form, wanted) => (value, key) => expect(typeof value === "string" && form.test(value), key, `${quoted(value)} is not ${wanted}`);
/** @type {(known: string[]) => Rule} */
const oneOf = (known) => (value, key) => expect(known.includes(value), key, `${quoted(value)} is none of ${known.filter(Boolean).join(", ")}`);
/** @type {(least: number, most: number) => Rule} */
const whole = (least, most) => (value, key) => expect(Number.isInteger(value) && value >= least && value <= most, key, `it must be from ${least} to ${most}`);
/** @type {(rule: Rule) => Rule} */
const list = (rule) => (value, key) => {
  expect(Array.isArray(value), key, "it is not a list");
  for (const each of value) rule(each, key);
};
/** @type {(name: Rule, ruleFor: (name: string) => Rule) => Rule} */
const map = (name, ruleFor) => (value, key) => {
  expect(value && typeof value === "object" && !Array.isArray(value), key, "it is not an object");
  for (const [each, inner] of Object.entries(value)) {
    name(each, key);
    ruleFor(each)(inner, key ? `${key}.${each}` : each);
  }
};
/** @type {(rules: Record<string, Rule>) => Rule} */
const object = (rules) => map(oneOf(Object.keys(rules)), (name) => rules[name]);
/** @type {(name: Rule) => Rule} */
const sheet = (name) => (value, key) => {
  object({ file: text, names: list(list(name)) })(value, key);
  expect(Boolean(value.file) === Boolean(value.names?.flat().length), key, "a sheet needs both a file and names");
};

const manifest = object({
  $schema: text,
  base: oneOf(["", "dark", "light"]),
  pixelArt: object({ width: whole(64, maxSide), height: whole(64, maxSide) }),
  colors: map(oneOf(colors), () => like(/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i, "#rgb, #rrggbb or #rrggbbaa")),
  backdrop: text,
  tallBackdrop: text,
  squares: sheet(oneOf(["", "light", "dark", "wall", "cursor", ...marks])),
  boards: map(like(/^[1-9]\d?x[1-9]\d?$/, 'columns and rows, such as "8x8"'), () => text),
  pieces: sheet(text),
  frames: map(oneOf(["panel", "button", "primary", "speech", "board"]), () => object({ file: text, slice: whole(0, maxSide) })),
  font: object({ file: text, bold: text, size: whole(5, 64) }),
  portraits: map(text, () => sheet(text)),
  moods: map(oneOf(occasions), () => text),
  sounds: map(text, () => text),
  hide: list(oneOf(["rating", "moves", "panels", "title", "coordinates", "portraits", "prompts"])),
});

/**
 * @param {ArrayBuffer} file In UTF-8, or in UTF-16 with its byte order mark.
 * @returns {Manifest}
 */
export function readManifest(file) {
  const [first] = new Uint8Array(file);
  const json = new TextDecoder(first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8").decode(file);
  /** @type {Manifest} */
  const read = JSON.parse(json, (key, value) => (key && value === null ? undefined : value));
  manifest(read, "");
  const { pixelArt, font, frames = {}, portraits = {}, moods = {} } = read;
  expect(!pixelArt || (pixelArt.width && pixelArt.height), "pixelArt", "it needs a width and a height");
  expect(!pixelArt || !font?.file || font.size, "font.size", "pixel art needs the size at which its font is sharp");
  for (const [name, frame] of Object.entries(frames)) expect(frame.file, `frames.${name}`, "it needs a file");
  const drawn = Object.values(portraits).flatMap(({ names = [] }) => names.flat());
  for (const [occasion, mood] of Object.entries(moods)) expect(drawn.includes(mood), `moods.${occasion}`, `no portrait has the mood ${quoted(mood)}`);
  return read;
}
