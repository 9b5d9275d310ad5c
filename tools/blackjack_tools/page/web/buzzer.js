// The buzzer: a square wave, as the Pico's PWM makes.

const VOLUME = 0.04;

/** @type {AudioContext | undefined} */
let audio;
/** @type {OscillatorNode | undefined} */
let note;
let sounding = 0;

/** Hold a tone until told otherwise. 0 is silence. @param {number} hertz */
export function buzz(hertz) {
  if (hertz === sounding) return;
  sounding = hertz;
  note?.stop();
  note = undefined;
  if (!hertz || audio?.state !== "running") return;
  note = new OscillatorNode(audio, { type: "square", frequency: hertz });
  note.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  note.start();
}

/** Call at each press and release: browsers allow sound only in answer to one. */
export function allowSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}
