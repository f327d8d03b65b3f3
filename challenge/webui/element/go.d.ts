// Package webui writes go.js: Go's loader, with a global object of its own so that the page's stays clean.

export interface Server {
  /** In place of a reply it may want a file. The next exchange must bring that, and goes on with the same request. */
  exchange(request: string | Uint8Array): string | { wants: string };
  close(): void;
}

export const scope: {
  Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
  /** It is set once the program runs. */
  intermezzo: { create(): Server };
};
