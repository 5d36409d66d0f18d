// The frames that `explain --html` ran beforehand.

import { shapePicture, showPicture } from "./picture.js";

/** @implements {Source} */
export class Recorded {
  #data;
  #index = 0;
  #request = 0;
  onChange = () => {};
  isPaused = true;
  live = undefined;

  /** @param {RecordedData} data */
  constructor(data) {
    this.#data = data;
    this.facts = data.facts;
    this.screen = data.screen;
    this.sources = data.sources;
    this.round = data.round;
    this.first = data.frames[0].frame;
    this.last = this.first + data.frames.length - 1;
    shapePicture(data.screen);
    this.#show(0);
  }

  get frame() {
    return this.first + this.#index;
  }

  /** @param {number} index */
  #show(index) {
    const wanted = Math.max(0, Math.min(index, this.last - this.first));
    this.#index = wanted;
    const image = new Image();
    image.onload = () => Math.abs(this.#index - wanted) <= (this.isPaused ? 0 : 2) && showPicture(image);
    image.src = `data:image/png;base64,${this.#data.frames[wanted].picture}`;
    this.onChange();
  }

  /** @param {number} frame */
  goTo(frame) {
    cancelAnimationFrame(this.#request);
    this.isPaused = true;
    this.#show(frame - this.first);
  }

  /** @param {boolean} on */
  pause(on) {
    this.goTo(!on && this.frame === this.last ? this.first : this.frame);
    if (on) return;
    this.isPaused = false;
    let [position, before] = [this.#index, performance.now()];
    /** @type {FrameRequestCallback} */
    const advance = (now) => {
      // A hidden tab is not called, and goes on from where it was.
      position += Math.min(Math.max(now - before, 0) / 1000, 0.1) * this.screen.frames_a_second;
      before = now;
      if (position >= this.last - this.first) return this.goTo(this.last);
      this.#request = requestAnimationFrame(advance);
      if (Math.floor(position) !== this.#index) this.#show(Math.floor(position));
    };
    this.#request = requestAnimationFrame(advance);
    this.onChange();
  }

  frames() {
    return this.#data.frames.slice(0, this.#index + 1);
  }

  /** @param {number} id */
  listing(id) {
    return this.#data.listings[id];
  }

  cast() {
    return this.#data.cast;
  }
}
