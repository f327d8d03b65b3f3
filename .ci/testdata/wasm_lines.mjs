// Does through WebAssembly what "intermezzo serve" does: node wasm_lines.mjs WASM_EXEC_JS WASM_FILE

import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";

await import(argv[2]);
const go = new globalThis.Go();
const { instance } = await WebAssembly.instantiate(readFileSync(argv[3]), go.importObject);
go.run(instance);
const server = globalThis.intermezzo.create();
for (const request of readFileSync(0, "utf8").trimEnd().split("\n")) {
  stdout.write(server.exchange(request) + "\n");
}
server.close();
