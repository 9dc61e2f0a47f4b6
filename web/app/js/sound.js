// Quiet sounds for what happens on the board. They are made here, so there is nothing to download.

import { liveLayer } from "./screen.js";

/** The pitch of each sound, in hertz. */
const PITCHES = { peg: 330, exact: 784, misplaced: 587, none: 196, won: [523, 659, 784, 1047] };
const BEAT = 0.05; // seconds from one mark to the next, as in board.css

/** @type {AudioContext | undefined} */
let audio;
let isOn = false;
let before = { screen: "", pegs: 0, turns: 0 };

/** @param {boolean} isWanted */
export function switchSound(isWanted) {
  isOn = isWanted;
}

// A browser lets sound begin only while the player is pressing something.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => isOn && (audio ??= new AudioContext()).resume(), true);
}

/** Play the sound of any peg or marks that the board has gained since the last call. */
export function playChanges() {
  const layer = liveLayer();
  if (layer?.matches(".over")) return;
  const count = (/** @type {string} */ selector) => layer?.querySelectorAll(`.stage ${selector}`).length ?? 0;
  const [was, now] = [before, { screen: layer?.id ?? "", pegs: count(".placed"), turns: count(".played") }];
  before = now;
  if (!isOn || now.screen !== was.screen) return;
  if (now.turns > was.turns) {
    if (count(".won")) PITCHES.won.forEach((pitch, place) => playNote(pitch, place * 2 * BEAT, 0.25));
    else pitchesOfLatestMarks().forEach((pitch, place) => playNote(pitch, place * BEAT, 0.09));
  } else if (now.pegs > was.pegs) playNote(PITCHES.peg, 0, 0.06);
}

/** Return a pitch for each mark in the newest tray, or for each of two counts that isn't zero. */
function pitchesOfLatestMarks() {
  const marks = [...(liveLayer()?.querySelectorAll(".latest :is(.tray .mark, .counts b:not(.none))") ?? [])];
  const pitches = marks.map((mark) => (mark.matches(".exact") ? PITCHES.exact : PITCHES.misplaced));
  return pitches.length ? pitches : [PITCHES.none];
}

/**
 * Play a soft note that dies away.
 * @param {number} frequency in hertz
 * @param {number} delay in seconds
 * @param {number} length in seconds
 */
function playNote(frequency, delay, length) {
  if (!audio) return;
  const start = audio.currentTime + delay;
  const [note, volume] = [
    new OscillatorNode(audio, { type: "triangle", frequency }),
    new GainNode(audio, { gain: 0 }),
  ];
  volume.gain.setTargetAtTime(0.09, start, 0.001).setTargetAtTime(0, start + 0.004, length / 5);
  note.connect(volume).connect(audio.destination);
  note.start(start);
  note.stop(start + length);
}
