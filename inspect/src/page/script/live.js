// The running game: its time, picture, sound and files.

import { byId, setIcon, setText } from "./dom.js";
import { notify, warn } from "./notices.js";
import { paint, shapePicture, showPicture } from "./picture.js";
import { Shelf } from "./shelf.js";

/** More than `KEPT_BY_PAGE` in `follower.rs`. */
const KEPT_FRAMES = 1500;

/** @implements {Source} */
export class Live {
  /** @type {Frame[]} */
  #frames = [];
  /** The latest frame of this time line that was reached. */
  #furthest = 0;
  canvas = document.createElement("canvas");
  onChange = () => {};
  live = this;
  round = null;
  /** The frames that fell due while the game played, and those of them that were never shown. */
  statistics = { frames: 0, dropped: 0 };
  #lastTick = 0;

  /**
   * Opens a game, and starts it from its saves.
   * @param {Ask} ask
   * @param {Opening} opening
   * @param {Record<string, string>} sources
   * @param {Uint8Array} [bytes]
   */
  static async open(ask, opening, sources, bytes) {
    const shelf = new Shelf(ask("open", opening, bytes).value);
    await Live.#stock(ask, shelf);
    return new Live(ask, shelf, sources);
  }

  /**
   * @param {Ask} ask
   * @param {Shelf} shelf
   */
  static async #stock(ask, shelf) {
    for (const { name, bytes } of await shelf.read()) ask("stock", { name }, bytes);
  }

  /**
   * @param {Ask} ask
   * @param {Shelf} shelf
   * @param {Record<string, string>} sources
   */
  constructor(ask, shelf, sources) {
    this.ask = ask;
    this.shelf = shelf;
    this.sources = sources;
    this.facts = ask("start", {}).value;
    this.status = ask("play.status", {}).value;
    this.#tell();
  }

  get screen() {
    return this.status.screen;
  }

  get isPaused() {
    return this.status.is_paused;
  }

  /** The one that ran last, and is on show. */
  get frame() {
    return this.status.frame - 1;
  }

  get first() {
    return Math.min(this.status.earliest, this.frame);
  }

  get last() {
    return this.#furthest;
  }

  /** Takes in what another tab has stored meanwhile. */
  restock() {
    return Live.#stock(this.ask, this.shelf);
  }

  /** Shows what a request has led to. */
  update(mayHaveMoved = true) {
    const before = this.status;
    this.status = this.ask("play.status", {}).value;
    const hasMoved = mayHaveMoved || this.status.frame !== before.frame;
    const isNewLine = mayHaveMoved && this.status.earliest !== before.earliest;
    this.#furthest = this.isPaused && !isNewLine ? Math.max(this.#furthest, this.frame) : this.frame;
    if (hasMoved)
      showPicture(paint(this.canvas, this.screen.width, this.ask("play.picture", {}).bytes, this.facts.palette));
    this.#tell();
    if (hasMoved || this.isPaused !== before.is_paused) this.onChange();
  }

  #tell() {
    const { notice, warnings, lines, is_loading, is_muted, has_unstored } = this.status;
    if (notice) notify(notice);
    warnings.forEach(warn);
    shapePicture(this.screen);
    setText(byId("mode"), lines.map((line) => line.replace(/: frame \d+$/, "")).join("\n"));
    if (byId("light").hidden === is_loading) byId("light").hidden = !is_loading;
    setIcon(byId("pause"), this.isPaused ? "play" : "pause", this.isPaused ? "Play" : "Pause");
    setIcon(byId("mute"), is_muted ? "mute" : "sound", is_muted ? "Sound on" : "Mute");
    while (has_unstored) {
      const { value: name, bytes } = this.ask("play.unstored", {});
      if (name === null) break;
      this.shelf.write(name, bytes);
    }
  }

  /**
   * Runs the frames that are due by the clock.
   * @param {number} milliseconds
   * @param {[number, number]} sticks
   * @returns Their sound, unless none was due.
   */
  tick(milliseconds, sticks) {
    const { value: ticks, bytes } = this.ask("play.tick", { milliseconds, sticks });
    if (ticks && !this.isPaused) {
      // After a long stall the game does not catch up, so there are fewer ticks than were due.
      const elapsed = this.#lastTick
        ? Math.floor(((milliseconds - this.#lastTick) / 1000) * this.screen.frames_a_second)
        : 0;
      this.statistics.frames += Math.max(ticks, elapsed);
      this.statistics.dropped += Math.max(ticks, elapsed) - 1;
    }
    if (!ticks) return undefined;
    this.#lastTick = milliseconds;
    this.update(false);
    return new Int16Array(bytes.buffer);
  }

  /** Call this when ticks stop for a while. */
  rest() {
    this.#lastTick = 0;
    this.ask("play.release_keys", {});
    this.ask("play.flush", {});
    this.update(false);
  }

  /** @param {string} action As a config file has it. */
  act(action) {
    this.ask("play.act", { action });
    this.update();
  }

  /** @param {boolean} on */
  pause(on) {
    this.ask("play.pause", { on });
    this.update(false);
  }

  /** @param {number} frame */
  goTo(frame) {
    this.ask("play.go_to", { frame: Math.max(frame, 0) + 1 });
    this.update(false);
  }

  frames() {
    const { from, frames } = this.ask("inside.frames", {}).value;
    if (frames.length || !from)
      this.#frames = [...this.#frames.filter(({ frame }) => frame < from), ...frames].slice(-KEPT_FRAMES);
    return this.#frames.filter(({ frame }) => frame <= this.frame);
  }

  /** @param {number} id */
  listing(id) {
    return this.ask("inside.listing", { function: id }).value;
  }

  cast() {
    return this.ask("inside.cast", {}).value;
  }
}
