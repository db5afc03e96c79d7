// Plays the samples that the program synthesizes.

/** @type {{context: AudioContext, limiter: AudioNode} | undefined} */
let output;
/** @type {Set<AudioBufferSourceNode>} */
const playing = new Set();
/** @type {number | undefined} */
let idleTimer;
/** The audio thread is suspended after this many milliseconds of silence. */
const IDLE_TIMEOUT = 5000;

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function playSound(samples, sampleRate) {
  if (!output) {
    const context = new AudioContext();
    // It keeps overlapping sounds from clipping.
    const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
    limiter.connect(context.destination);
    output = { context, limiter };
  }
  const { context, limiter } = output;
  void context.resume();
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => void context.suspend(), IDLE_TIMEOUT);

  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(limiter);
  source.addEventListener("ended", () => playing.delete(source));
  playing.add(source);
  source.start();
}

export function stopSounds() {
  playing.forEach((source) => source.stop());
}
