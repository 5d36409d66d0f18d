// Joysticks that are not keys: gamepads, and the one on a touch screen.

import { byId } from "./dom.js";
import { notify } from "./notices.js";

const [UP, DOWN, LEFT, RIGHT, FIRE] = [1, 2, 4, 8, 16];
/** How far a stick must lean to close a switch. */
const LEAN = 0.4;
/** The buttons of the standard gamepad. */
const PAD = { south: 0, east: 1, west: 2, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** @type {(x: number, y: number) => number} */
const switchesAt = (x, y) => (y < -LEAN ? UP : y > LEAN ? DOWN : 0) | (x < -LEAN ? LEFT : x > LEAN ? RIGHT : 0);

/** Tells when a button goes down and comes up, by pointer or by key.
 * @type {(node: HTMLElement, tell: (isDown: boolean) => void) => void} */
export function onHold(node, tell) {
  /** @type {(isDown: boolean) => void} */
  const set = (isDown) => {
    if (node.classList.contains("is-held") !== isDown) tell(node.classList.toggle("is-held"));
  };
  node.onpointerdown = (event) => {
    node.setPointerCapture(event.pointerId);
    set(true);
  };
  node.onlostpointercapture = node.onblur = () => set(false);
  node.onkeydown = node.onkeyup = ({ key, type }) => void ([" ", "Enter"].includes(key) && set(type === "keydown"));
  node.oncontextmenu = (event) => event.preventDefault();
}

export class Sticks {
  /** The gamepads of joysticks 2 and 1. Each keeps its place when the other is unplugged.
   * @type {(number | undefined)[]} */
  #places = [undefined, undefined];
  #wasStartDown = false;
  #direction = 0;
  #fire = 0;
  /** What was touched since the last frame, so that a tap shorter than a frame still counts. */
  #tapped = 0;
  #onStart;

  /** @param {() => void} onStart Called when a gamepad's Start is pressed. */
  constructor(onStart) {
    this.#onStart = onStart;
    const stick = byId("stick");
    stick.onpointerdown = stick.onpointermove = (event) => {
      if (event.type === "pointerdown") stick.setPointerCapture(event.pointerId);
      if (!stick.hasPointerCapture(event.pointerId)) return;
      const { x, y, width } = stick.getBoundingClientRect();
      // The knob's reach is a third of the ring.
      this.#lean(...[event.clientX - x, event.clientY - y].map((offset) => (offset - width / 2) / (width / 3)));
    };
    stick.onlostpointercapture = () => this.#lean(0, 0);
    onHold(byId("fire"), (isDown) => (this.#tapped |= this.#fire = isDown ? FIRE : 0));
  }

  /** @param {number[]} position */
  #lean(...position) {
    const [x, y] = position.map((part) => part / Math.max(1, Math.hypot(...position)));
    this.#direction = switchesAt(x, y);
    byId("knob").style.translate = `${x * 65}% ${y * 65}%`;
  }

  /** @param {Gamepad[]} pads */
  #seat(pads) {
    this.#places.forEach((index, place) => {
      if (pads.some((pad) => pad.index === index)) return;
      const waiting = pads.find((pad) => !this.#places.includes(pad.index));
      this.#places[place] = waiting?.index;
      if (waiting || index !== undefined) notify(`Gamepad ${place + 1} ${waiting ? "connected" : "unplugged"}`);
    });
  }

  /** @returns {[number, number]} The switches of joysticks 1 and 2. */
  poll() {
    // Pedals and tablets have axes too, but nothing to fire with.
    const pads = [...(navigator.getGamepads?.() ?? [])].flatMap((pad) => (pad?.buttons.length ? [pad] : []));
    this.#seat(pads);
    const isStartDown = pads.some((pad) => pad.buttons[PAD.start]?.pressed);
    if (isStartDown && !this.#wasStartDown) this.#onStart();
    this.#wasStartDown = isStartDown;
    const [second, first] = this.#places.map((index) => {
      const pad = pads.find((each) => each.index === index);
      if (!pad) return 0;
      const held = (/** @type {number} */ number) => Number(pad.buttons[number]?.pressed ?? false);
      const x = (pad.axes[0] ?? 0) + held(PAD.right) - held(PAD.left);
      // C64 games jump with up, which is easier on a button.
      const y = held(PAD.east) ? -1 : (pad.axes[1] ?? 0) + held(PAD.down) - held(PAD.up);
      return switchesAt(x, y) | (held(PAD.south) || held(PAD.west) ? FIRE : 0);
    });
    return [first, (this.#direction || second) | (second & FIRE) | this.#fire | this.#tapped];
  }

  /** Call this once a frame has had what was polled. */
  forgetTaps() {
    this.#tapped = 0;
  }
}
