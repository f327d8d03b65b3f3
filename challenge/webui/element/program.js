// Loads the WebAssembly program, once for all the elements of a page.

import { programSize } from "./generated.js";

// A bundle that is no module does not know its own address, except while it first runs.
const bundle = /** @type {HTMLScriptElement | null | undefined} */ (globalThis.document?.currentScript)?.src;

/** @type {Promise<typeof import("./go.js").scope.intermezzo> | undefined} */
let running;

/** @typedef {{loaded: number, total: number, error?: string}} Progress Bytes, as they are once unpacked. With an error, another try follows. */

/** @type {Set<(progress: Progress) => void>} */
const watchers = new Set();

/**
 * Fetches one of the kit's files.
 * @param {string} path
 * @param {() => URL} locate It names the file in the one form that makes a bundler take it along.
 * @param {RequestInit} [options]
 */
export async function download(path, locate, options) {
  const url = import.meta.url ? locate() : new URL(path, bundle || document.baseURI);
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url.pathname}`);
  return response;
}

/**
 * @param {Response} response
 * @param {(loaded: number) => void} arrived
 */
export function readAll({ body }, arrived) {
  let loaded = 0;
  return new Response(body?.pipeThrough(new TransformStream({
    transform(chunk, rest) {
      arrived((loaded += chunk.length));
      rest.enqueue(chunk);
    },
  }))).arrayBuffer();
}

async function run() {
  const bytes = download("intermezzo.wasm", () => new URL("./intermezzo.wasm", import.meta.url))
    .then((response) => readAll(response, (loaded) => watchers.forEach((watch) => watch({ loaded, total: programSize }))));
  const [{ scope }, program] = await Promise.all([import("./go.js"), bytes]);
  const go = new scope.Go();
  // Unlike streaming, this works whatever type the server gives the file.
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  go.run(instance);
  return scope.intermezzo;
}

/**
 * Returns what makes servers. After a failure, the next call tries again.
 * @param {(progress: Progress) => void} watch
 */
export async function loadProgram(watch) {
  watchers.add(watch);
  try {
    return await (running ??= run());
  } catch (error) {
    running = undefined;
    throw error;
  } finally {
    watchers.delete(watch);
  }
}
