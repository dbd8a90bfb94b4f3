// Plays the game's samples through the browser's own mixer, which a slow frame cannot disturb.

/** @typedef {{source: AudioBufferSourceNode, gain: GainNode}} Voice */

const CROSSFADE_SECONDS = 0.5;

/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();
/** Each effect has one voice, which a repeat cuts short. @type {Map<number, Voice>} */
const effects = new Map();
/** The piece that was last wanted. No other is kept. @type {number | undefined} */
let piece;
/** That piece's voice, which a hush only fades. @type {Voice | undefined} */
let track;
/** @type {{sound?: number, volume: number}} */
let wanted = { volume: 0 };
/** There is none until the first gesture, before which a browser allows no sound. @type {AudioContext | undefined} */
let context;
let isSilenced = false;

export function awaitGesture() {
  const follow = () => (document.hidden || isSilenced ? context?.suspend() : context?.resume());
  const begin = () => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    context ??= new AudioContext();
    follow();
    followMusic();
  };
  for (const event of ["pointerup", "keydown"]) addEventListener(event, begin, { capture: true });
  document.addEventListener("visibilitychange", follow);
}

export function silence() {
  isSilenced = true;
  context?.suspend();
}

/** @param {number} sound @param {Int16Array} samples @param {number} sampleRate */
export function loadSound(sound, samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  const channel = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) channel[index] = samples[index] / 32767;
  sounds.set(sound, buffer);
  followMusic();
}

/** @param {number} sound @param {number} volume @param {boolean} loop @returns {Voice} */
function startVoice(sound, volume, loop) {
  const source = new AudioBufferSourceNode(context, { buffer: sounds.get(sound), loop });
  const gain = new GainNode(context, { gain: volume });
  source.connect(gain).connect(context.destination);
  source.start();
  return { source, gain };
}

/** @param {number} sound @param {number} volume */
export function playEffect(sound, volume) {
  if (!context || document.hidden) return;
  effects.get(sound)?.source.stop();
  effects.set(sound, startVoice(sound, volume, false));
}

/** @param {number | undefined} sound @param {number} volume */
export function playMusic(sound, volume) {
  wanted = { sound, volume };
  if (sound !== undefined && sound !== piece) {
    fadeTo(0);
    track?.source.stop(context.currentTime + CROSSFADE_SECONDS);
    sounds.delete(piece);
    [piece, track] = [sound, undefined];
  }
  followMusic();
}

/** @param {number} level */
function fadeTo(level) {
  track?.gain.gain.setTargetAtTime(level, context.currentTime, CROSSFADE_SECONDS / 4);
}

function followMusic() {
  if (!context) return;
  const { sound, volume } = wanted;
  if (sounds.has(sound)) track ??= startVoice(sound, 0, true);
  fadeTo(sound === undefined ? 0 : volume);
}
