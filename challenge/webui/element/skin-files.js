// Reads the files of a skin, from a folder on a server or from a zip, within the limits that docs/skins.md states.

export const manifestFile = "skin.json";
export const maxBytes = 64 << 20;

/** @typedef {(path: string) => Promise<ReadableStream<Uint8Array>>} Source */

/**
 * Stops as soon as there is too much, whatever a header has claimed.
 * @param {ReadableStream<Uint8Array>} stream
 * @param {(bytes: number) => void} count It is told of each piece, and throws at the limit.
 */
export const collect = async (stream, count) => {
  const [reader, pieces] = [stream.getReader(), /** @type {BlobPart[]} */ ([])];
  try {
    for (let piece; !(piece = await reader.read()).done;) {
      count(piece.value.length);
      pieces.push(/** @type {BlobPart} */ (piece.value));
    }
  } finally {
    reader.cancel().catch(() => {}); // a stream that has failed has said so above
  }
  return new Blob(pieces);
};

/** @param {URL} url */
async function open(url) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  return response.body;
}

/**
 * @param {string} path As the manifest has it.
 * @returns {string} The same without "./".
 */
export function inside(path) {
  const name = path.replace(/^\.\//, "");
  if (/[\\:]/.test(name) || name.split("/").some((part) => ["", ".", ".."].includes(part))) {
    throw new Error('a path must stay inside the skin, and have "/" between its parts');
  }
  return name;
}

/**
 * @param {URL} url That of a zip, of a folder, or of the folder's skin.json.
 * @returns {Promise<Source>}
 */
export async function sourceAt(url) {
  if (/\.zip$/i.test(url.pathname) || url.protocol === "blob:" || url.protocol === "data:") {
    let size = 0;
    return unzip(await collect(await open(url), (bytes) => {
      if ((size += bytes) > maxBytes) throw new Error(`it is larger than ${maxBytes >> 20} MiB`);
    }));
  }
  const folder = new URL(url);
  folder.pathname = folder.pathname.replace(/\/skin\.json$|\/?$/, "/");
  return (path) => open(new URL(path.split("/").map(encodeURIComponent).join("/"), folder));
}

/**
 * @param {Blob} zip
 * @returns {Promise<Source>}
 */
async function unzip(zip) {
  const bytes = new DataView(await zip.arrayBuffer());
  const [short, long] = [(/** @type {number} */ at) => bytes.getUint16(at, true), (/** @type {number} */ at) => bytes.getUint32(at, true)];
  const [endMark, entryMark, endSize, longestComment, stored, deflated, link] = [0x06054b50, 0x02014b50, 22, 0xffff, 0, 8, 0xa];
  let end = zip.size - endSize;
  while (end >= 0 && long(end) !== endMark) end = end > zip.size - endSize - longestComment ? end - 1 : -1;
  if (end < 0) throw new Error("it is not a zip");

  /** @type {Map<string, number>} Where the directory describes each file. */
  const entries = new Map();
  for (let at = long(end + 16); at + 46 <= end && long(at) === entryMark; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    entries.set(new TextDecoder().decode(bytes.buffer.slice(at + 46, at + 46 + short(at + 28))).replaceAll("\\", "/"), at);
  }
  const tops = entries.has(manifestFile) ? [manifestFile] : [...entries.keys()].filter((name) => /^(?!__MACOSX\/)[^/]+\/skin\.json$/.test(name));
  if (tops.length !== 1) throw new Error(`it has ${tops.length > 1 ? "more than one" : "no"} ${manifestFile}`);

  return async (path) => {
    const at = entries.get(tops[0].slice(0, -manifestFile.length) + path);
    if (at === undefined) throw new Error("the zip has no such file");
    if (long(at + 38) >>> 28 === link) throw new Error("a symbolic link could lead out of the skin");
    const [method, header] = [short(at + 10), long(at + 42)];
    if (short(at + 8) & 1 || (method !== stored && method !== deflated)) throw new Error("it is encrypted, or packed by another method than Deflate");
    const start = header + 30 + short(header + 26) + short(header + 28);
    const packed = zip.slice(start, start + long(at + 20)).stream();
    return method === stored ? packed : packed.pipeThrough(new DecompressionStream("deflate-raw"));
  };
}
