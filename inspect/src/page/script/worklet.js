// Carries sound from the game's clock to the sound device's, on the browser's audio thread.
//
// The two clocks drift, so it plays a little faster or slower to keep its queue at one length.

const QUEUE = 1 << 15;
const LATENCY_SECONDS = 0.07;
/** An error in the latency is worked off over this long. */
const SETTLING_SECONDS = 3;
/** Averaging over this long keeps the frames' bursts out of the pitch. */
const SMOOTHING_SECONDS = 1;
/** The time constant of the fade that keeps a start or a stop from clicking. */
const FADE_SECONDS = 0.003;

class Speaker extends AudioWorkletProcessor {
  #queue = new Float32Array(QUEUE);
  #written = 0;
  #position = 0;
  #isPlaying = false;
  /** The smoothed excess of the latency, in seconds. */
  #error = 0;
  /** The output's last value, and a decaying offset that bridges any jump from it. */
  #level = 0;
  #bridge = 0;

  constructor() {
    super();
    this.port.onmessage = (/** @type {MessageEvent<Int16Array>} */ { data }) => {
      for (const sample of data) this.#queue[this.#written++ % QUEUE] = sample / 0x8000;
    };
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[output]]) {
    const excess = (this.#written - this.#position) / sampleRate - LATENCY_SECONDS;
    if (excess > (this.#isPlaying ? 2 * LATENCY_SECONDS : 0)) {
      this.#position = this.#written - Math.round(LATENCY_SECONDS * sampleRate);
      [this.#isPlaying, this.#error] = [true, 0];
      this.#bridge = this.#level - this.#queue[this.#position % QUEUE];
    } else {
      this.#error += ((excess - this.#error) * output.length) / (SMOOTHING_SECONDS * sampleRate);
    }
    const step = 1 + this.#error / SETTLING_SECONDS;
    for (let index = 0; index < output.length; index++) {
      if (this.#isPlaying && this.#position + 2 > this.#written) {
        [this.#isPlaying, this.#bridge, this.#position] = [false, this.#level, this.#written];
      }
      this.#bridge = Math.abs(this.#bridge) < 1e-6 ? 0 : this.#bridge * (1 - 1 / (FADE_SECONDS * sampleRate));
      this.#level = this.#bridge + (this.#isPlaying ? this.#next(step) : 0);
      output[index] = this.#level;
    }
    return true;
  }

  /** @param {number} step */
  #next(step) {
    const whole = Math.floor(this.#position);
    const [before, after] = [this.#queue[whole % QUEUE], this.#queue[(whole + 1) % QUEUE]];
    const value = before + (after - before) * (this.#position - whole);
    this.#position += step;
    return value;
  }
}

registerProcessor("speaker", Speaker);
export {};
