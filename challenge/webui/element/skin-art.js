// Loads and checks the pictures, fonts and sounds that a skin names.

import { collect, inside, manifestFile, maxBytes, sourceAt } from "./skin-files.js";
import { expect, maxSide, readManifest } from "./skin-manifest.js";

/** @import { Source } from "./skin-files.js" */
/** @import { Manifest, Sheet } from "./skin-manifest.js" */

/** @typedef {{url: string, width: number, height: number}} Picture Its URL is one that the browser has made up. */
/** @typedef {Map<string, Picture>} Sprites */
/**
 * @typedef {object} Art
 * @property {Manifest} manifest
 * @property {Picture} [backdrop]
 * @property {Picture} [tallBackdrop]
 * @property {Sprites} squares
 * @property {Sprites} pieces
 * @property {Map<string, Picture | undefined>} boards
 * @property {Map<string, Picture & {slice: number}>} frames
 * @property {Map<string, Sprites>} portraits
 * @property {Map<string, AudioBuffer | undefined>} sounds
 * @property {string} [family] Of its font.
 */

const [maxManifestBytes, maxPixels] = [256 << 10, 32 << 20];
let families = 0;

class BadSkin extends Error {}

/**
 * Names the file in whatever goes wrong with it.
 * @template T
 * @param {string} file
 * @param {() => Promise<T> | T} work
 */
async function about(file, work) {
  try {
    return await work();
  } catch (cause) {
    throw cause instanceof BadSkin ? cause : new BadSkin(`bad skin: ${file.slice(0, 200)}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/**
 * Reads a picture's size from its header, since a small file can claim a huge one.
 * @param {DataView} bytes
 */
function sizeOf(bytes) {
  if (bytes.byteLength >= 24 && bytes.getUint32(0) === 0x89504e47) return [bytes.getUint32(16), bytes.getUint32(20)];
  for (let at = 2; at + 9 <= bytes.byteLength && bytes.getUint16(0) === 0xffd8 && bytes.getUint8(at) === 0xff;) {
    const marker = bytes.getUint8(at + 1);
    if (marker >= 0xc0 && marker <= 0xc2) return [bytes.getUint16(at + 7), bytes.getUint16(at + 5)];
    at += marker === 0xff ? 1 : 2 + bytes.getUint16(at + 2);
  }
  throw new Error("it is neither a PNG nor a JPEG picture");
}

/**
 * @template Value, Result
 * @param {Record<string, Value> | undefined} record
 * @param {(value: Value, name: string) => Promise<Result>} load
 */
const each = async (record, load) =>
  new Map(await Promise.all(Object.entries(record ?? {}).map(async ([name, value]) => /** @type {const} */ ([name, await load(value, name)]))));

class Reader {
  #source;
  #bytes = 0;
  #pixels = 0;
  /** @type {Map<string, Promise<Blob>>} */
  #files = new Map();
  /** @type {Map<string, Promise<Picture & {bitmap: ImageBitmap}>>} */
  #pictures = new Map();

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
  }

  /** @param {string} file */
  read(file, limit = maxBytes) {
    let size = 0;
    const read = this.#files.get(file) ?? about(file, async () => collect(await this.#source(inside(file)), (bytes) => {
      expect((this.#bytes += bytes) <= maxBytes, "", `with it, the skin's files are larger than ${maxBytes >> 20} MiB`);
      expect((size += bytes) <= limit, "", `it is larger than ${limit >> 10} KiB`);
    }));
    this.#files.set(file, read);
    return read;
  }

  /** @param {string} file */
  picture(file) {
    const picture = this.#pictures.get(file) ?? about(file, async () => {
      const blob = await this.read(file);
      const [width, height] = sizeOf(new DataView(await blob.arrayBuffer()));
      expect(Math.min(width, height) >= 1 && Math.max(width, height) <= maxSide, "", `it is ${width}×${height}, and a side must be from 1 to ${maxSide}`);
      expect((this.#pixels += width * height) <= maxPixels, "", `with it, the skin's pictures have more than ${maxPixels} pixels`);
      return { bitmap: await createImageBitmap(blob), url: URL.createObjectURL(blob), width, height };
    });
    this.#pictures.set(file, picture);
    return picture;
  }

  /** @param {string | undefined} file */
  optional = async (file) => (file ? this.picture(file) : undefined);

  /**
   * Each sprite becomes a picture of its own, so that no neighbour bleeds into it at any size.
   * @param {Sheet | undefined} sheet
   * @param {string} key
   * @returns {Promise<Sprites>}
   */
  async sheet({ file, names = [] } = {}, key = "") {
    if (!file) return new Map();
    const { bitmap } = await this.picture(file);
    const [columns, rows] = [names.reduce((most, row) => Math.max(most, row.length), 0), names.length];
    const [width, height] = [bitmap.width / columns, bitmap.height / rows];
    expect(Number.isInteger(width) && Number.isInteger(height), key,
      `"${file}" is ${bitmap.width}×${bitmap.height}, which cannot be cut into ${columns} columns and ${rows} rows`);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    return new Map(names.flatMap((row, y) => row.flatMap((name, x) => {
      if (!name) return [];
      pen?.clearRect(0, 0, width, height);
      pen?.drawImage(bitmap, -x * width, -y * height);
      return [/** @type {const} */ ([name, { url: canvas.toDataURL(), width, height }])];
    })));
  }

  /**
   * @param {{file?: string, slice?: number}} frame
   * @param {string} name
   */
  frame = async ({ file = "", slice = 0 }, name) => {
    const { url, width, height } = await this.picture(file);
    expect(2 * slice < Math.min(width, height), `frames.${name}`, `a slice of ${slice} leaves no middle in "${file}", which is ${width}×${height}`);
    return { url, width, height, slice };
  };

  /** @param {string} file */
  sound = async (file) => (!file ? undefined : about(file, async () => {
    const bytes = await (await this.read(file)).arrayBuffer();
    expect(/^RIFF.{4}WAVE$/s.test(String.fromCharCode(...new Uint8Array(bytes.slice(0, 12)))), "", "it is not a WAV sound");
    return new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes);
  }));

  /** @param {Manifest["font"]} font */
  async font({ file, bold } = {}) {
    if (!file) return undefined;
    const family = `intermezzo-skin-${++families}`;
    const faces = await each({ 400: file, 700: bold || file }, (name, weight) => about(name, async () => {
      const face = new FontFace(family, await (await this.read(name)).arrayBuffer(), { weight });
      return face.load().catch(() => Promise.reject(new Error("it is neither a TTF nor an OTF font")));
    }));
    // A browser ignores the fonts of a shadow root.
    for (const face of faces.values()) document.fonts.add(face);
    return family;
  }
}

/**
 * @param {URL} url
 * @returns {Promise<Art>}
 */
export async function loadArt(url) {
  const reader = new Reader(await about(url.pathname, () => sourceAt(url)));
  return about(manifestFile, async () => {
    const manifest = readManifest(await (await reader.read(manifestFile, maxManifestBytes)).arrayBuffer());
    const [backdrop, tallBackdrop, squares, pieces, boards, frames, portraits, sounds, family] = await Promise.all([
      reader.optional(manifest.backdrop), reader.optional(manifest.tallBackdrop),
      reader.sheet(manifest.squares, "squares"), reader.sheet(manifest.pieces, "pieces"),
      each(manifest.boards, reader.optional), each(manifest.frames, reader.frame),
      each(manifest.portraits, (sheet, key) => reader.sheet(sheet, `portraits.${key}`)),
      each(manifest.sounds, reader.sound), reader.font(manifest.font),
    ]);
    return { manifest, backdrop, tallBackdrop, squares, pieces, boards, frames, portraits, sounds, family };
  });
}
