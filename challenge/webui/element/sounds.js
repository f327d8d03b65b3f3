// Quiet sounds, made on the spot so that there is nothing to download.

/** @import { Event } from "./api.js" */

/** @type {Record<string, number[] | undefined>} The pitches of each cue, in hertz. */
const tunes = {
  move: [220], capture: [165, 130], check: [440, 415], correct: [523, 659], wrong: [196, 156],
  discovered: [587, 784], "low-time": [880, 880, 880], win: [523, 659, 784], draw: [392, 392], loss: [330, 262, 196],
};
const noteSeconds = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/**
 * Plays the last of the events that has a sound.
 * @param {Event[]} events
 */
export function sound(events) {
  const tune = events.map(({ cue }) => tunes[cue ?? ""]).filter(Boolean).at(-1);
  if (!tune || document.hidden || !navigator.userActivation?.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  tune.forEach((frequency, index) => {
    const start = context.currentTime + index * noteSeconds;
    const [tone, volume] = [new OscillatorNode(context, { type: "triangle", frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.07, start).exponentialRampToValueAtTime(0.001, start + 1.5 * noteSeconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 1.5 * noteSeconds);
  });
}
