// @ts-nocheck
// The line to the Go side: commands go in and frames come out. It also keeps the time.

const tickMillis = 40;
const longestTickMillis = 60_000;

// latest is the frame on screen.
export let latest;

let draw;
let fail;
let timer;

// connect loads the WebAssembly program, and reports whether it runs. From the first command on,
// it calls onFrame with every frame.
export async function connect(onFrame, onFailure) {
  [draw, fail] = [onFrame, onFailure];
  try {
    const response = await fetch(new URL("../intermezzo.wasm", import.meta.url));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const go = new Go();
    // Unlike streaming, this works whatever type the server gives the file.
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
    go.run(instance);
  } catch (error) {
    fail(error);
    return false;
  }
  addEventListener("storage", () => latest && send({ verb: "tick" }));
  return true;
}

export function send(command) {
  let frame;
  try {
    frame = JSON.parse(globalThis.intermezzo(JSON.stringify(command)));
  } catch (error) {
    return fail(error);
  }
  if (frame) {
    latest = frame;
    draw(frame);
    if (command.verb === "start" || command.verb === "switch") stopClock();
  }
  if (latest.view.play.waiting && !latest.stale) startClock();
  else stopClock();
}

export const play = (input) => send({ verb: "play", input });
export const press = (control) => play({ control });

// The clock runs only while the game waits for something, so an idle page costs nothing.
function startClock() {
  if (timer) return;
  const started = performance.now();
  timer = setTimeout(() => {
    timer = undefined;
    send({ verb: "tick", millis: Math.min(Math.round(performance.now() - started), longestTickMillis) });
  }, tickMillis);
}

function stopClock() {
  clearTimeout(timer);
  timer = undefined;
}
