// Loads the WebAssembly program, once for all the elements of a page.

import { scope } from "./go.js";

/** @type {Promise<void> | undefined} */
let running;

/** @param {URL} url */
export async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

async function run() {
  const response = await download(new URL("./intermezzo.wasm", import.meta.url));
  const go = new scope.Go();
  // Unlike streaming, this works whatever type the server gives the file.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  go.run(instance);
}

/** Returns what makes servers. After a failure, the next call tries again. */
export async function loadProgram() {
  try {
    await (running ??= run());
  } catch (error) {
    running = undefined;
    throw error;
  }
  return scope.intermezzo;
}
