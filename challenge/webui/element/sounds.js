// Quiet sounds, made on the spot so that there is nothing to download.

/** @import { Event } from "./api.js" */

/** @type {Record<string, number[] | undefined>} The pitches of each cue, in hertz. */
const tunes = {
  move: [], capture: [165, 130], check: [440, 415], correct: [523, 659], wrong: [196, 156],
  discovered: [587, 784], "low-time": [880, 880, 880], win: [523, 659, 784], draw: [392, 392], loss: [330, 262, 196],
};
const noteSeconds = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/** @type {Record<string, number>} The pitch of the piece on the board, for the cues that put one down. */
const knocks = { move: 420, capture: 300, check: 420 };

/**
 * Returns the sound of wood on wood: two overtones and some noise, which die away at once.
 * @param {AudioContext} context
 * @param {number} pitch
 */
function knock({ sampleRate }, pitch) {
  const buffer = new AudioBuffer({ sampleRate, length: Math.round(sampleRate / 10) });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, (_, sample) => {
    const [time, turn] = [sample / sampleRate, (2 * Math.PI * pitch * sample) / sampleRate];
    return 0.16 * Math.exp(-60 * time) * (Math.sin(turn) + Math.sin(2.7 * turn) / 2 + (Math.random() - 0.5) * Math.exp(-200 * time));
  }), 0);
  return buffer;
}

/**
 * @param {AudioContext} context
 * @param {AudioBuffer | undefined} buffer
 */
function play(context, buffer) {
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  if (buffer) source.start();
}

/**
 * Plays the last of the events that has a sound.
 * @param {Event[]} events
 * @param {Map<string, AudioBuffer | undefined>} [own] A skin's sounds. One that is undefined is silence.
 */
export function sound(events, own) {
  const cue = events.map((event) => event.cue ?? "").filter((each) => own?.has(each) || Object.hasOwn(tunes, each)).at(-1);
  if (!cue || document.hidden || !navigator.userActivation?.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  if (own?.has(cue)) return play(context, own.get(cue));
  if (cue in knocks) play(context, knock(context, knocks[cue]));
  tunes[cue]?.forEach((frequency, index) => {
    const start = context.currentTime + index * noteSeconds;
    const [tone, volume] = [new OscillatorNode(context, { type: "triangle", frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.07, start).exponentialRampToValueAtTime(0.001, start + 1.5 * noteSeconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 1.5 * noteSeconds);
  });
}
