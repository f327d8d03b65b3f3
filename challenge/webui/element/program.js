// Loads the WebAssembly program, once for all the elements of a page.

// A bundle that is no module does not know its own address, except while it first runs.
const bundle = /** @type {HTMLScriptElement | null | undefined} */ (globalThis.document?.currentScript)?.src;

/** @type {Promise<typeof import("./go.js").scope.intermezzo> | undefined} */
let running;

/**
 * Fetches one of the kit's files.
 * @param {string} path
 * @param {() => URL} locate It names the file in the one form that makes a bundler take it along.
 */
export async function download(path, locate) {
  const url = import.meta.url ? locate() : new URL(path, bundle || document.baseURI);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url.pathname}`);
  return response;
}

async function run() {
  const [{ scope }, response] = await Promise.all([
    import("./go.js"), download("intermezzo.wasm", () => new URL("./intermezzo.wasm", import.meta.url)),
  ]);
  const go = new scope.Go();
  // Unlike streaming, this works whatever type the server gives the file.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  go.run(instance);
  return scope.intermezzo;
}

/** Returns what makes servers. After a failure, the next call tries again. */
export async function loadProgram() {
  try {
    return await (running ??= run());
  } catch (error) {
    running = undefined;
    throw error;
  }
}
