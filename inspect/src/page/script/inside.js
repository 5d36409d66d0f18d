// The panel beside the picture: which view is open, when it is brought up to date, and its keys.

import { actorsView, showMarks } from "./actors.js";
import { codeView } from "./code.js";
import { all, byId, element } from "./dom.js";
import { graphicsView } from "./graphics.js";
import { isForOthers } from "./keys.js";
import { memoryView } from "./memory.js";
import { go, note, onPlace, place } from "./place.js";
import { Port } from "./port.js";
import { followLink, transportView } from "./transport.js";

/** While the game plays, text changes no faster than it can be read. */
const READING_MS = 150;

/** @type {Record<string, string>} */
const KEY_BUTTONS = {
  ArrowLeft: "back-frame",
  ArrowRight: "next-frame",
  "Shift+ArrowLeft": "back-pass",
  "Shift+ArrowRight": "next-pass",
  PageUp: "back-second",
  PageDown: "next-second",
  p: "play",
  n: "next-decision",
  Escape: "code-back",
};

class Inside {
  /** @type {{views: Map<string, View>, transport: View} | undefined} */
  #parts;
  #isDue = false;
  #lastRead = 0;
  #lastPage = "";
  /** A list that changed under a pointer would lose its click. */
  isPressed = false;

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    const { facts, live } = source;
    /** @type {Record<string, unknown>} */
    const offered = { actors: facts.has_actors || !live, code: true, memory: live, graphics: true };
    this.names = Object.keys(offered).filter((name) => offered[name]);
    this.lastView = facts.functions.length ? this.names[0] : "memory";
    for (const tab of all("#tabs button")) {
      tab.hidden = !this.names.includes(tab.dataset.view ?? "");
      tab.onclick = () => go({ view: tab.dataset.view });
    }
    // Play leaves a round behind.
    byId("look").onclick = () =>
      go(this.view ? { view: "", round: "", player: "", frame: "" } : { view: this.lastView });
    source.onChange = () => this.refreshSoon();
  }

  /** The open view. A page with no machine is always open. */
  get view() {
    return this.names.find((name) => name === place.view) ?? (this.source.live ? "" : this.names[0]);
  }

  /** The index is made only for those who look. */
  #makeParts() {
    const { source } = this;
    const port = new Port(source);
    const views = new Map(
      Object.entries({ actors: actorsView, code: codeView, graphics: graphicsView }).map(([name, make]) => [
        name,
        make(source, port),
      ]),
    );
    if (source.live) views.set("memory", memoryView(source.live, port));
    return { views, transport: transportView(source) };
  }

  /** @param {boolean} byVisitor Whether the URL has changed from outside. */
  arrive(byVisitor) {
    const { source, view } = this;
    const wasOpen = document.body.classList.contains("is-inside");
    const page = [view, place.routine, place.file, place.pc].join();
    if (view && (!wasOpen || (view === "code" && page !== this.#lastPage))) source.pause(true);
    if (!view && wasOpen) source.pause(false);
    if (byVisitor) followLink(source);
    [this.#lastPage, this.lastView, this.#lastRead] = [page, view || this.lastView, 0];
    document.body.classList.toggle("is-inside", Boolean(view));
    document.body.dataset.view = view;
    byId("look").ariaExpanded = `${Boolean(view)}`;
    byId("typing").hidden = true;
    for (const tab of all("#tabs button")) tab.ariaCurrent = `${tab.dataset.view === view}`;
    for (const each of all(".view")) each.hidden = each.id !== view;
    this.#refresh();
    // What had the focus may just have been hidden.
    const focus = document.activeElement;
    if (view && (focus === document.body || !focus?.checkVisibility())) all(`#tabs [data-view=${view}]`)[0].focus();
  }

  refreshSoon() {
    if (this.#isDue || !this.view) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.#refresh();
    });
  }

  #refresh() {
    const { source, view } = this;
    const { title, mods } = source.facts;
    const round = source.live ? place.round : source.round;
    const about = [
      ...(round ? [/^\d/.test(round) ? `round ${round}` : round] : []),
      ...mods.map((name) => `with ${name}`),
    ].join(", ");
    const routine = view === "code" && place.routine ? `${place.routine} · ` : "";
    const whole = `${routine}${title}${about ? `, ${about}` : ""}`;
    if (document.title !== whole) {
      document.title = whole;
      byId("title").replaceChildren(title, element("small", "", about));
    }
    if (!view) return;
    this.#parts ??= this.#makeParts();
    this.#parts.transport();
    if (source.facts.has_actors) showMarks(source);
    if (!source.isPaused && (this.isPressed || performance.now() < this.#lastRead + READING_MS)) return;
    this.#lastRead = performance.now();
    this.#parts.views.get(view)?.();
    // Only a frame that can be reached again belongs in a link.
    if (source.isPaused && (!source.live || place.round)) note({ frame: `${source.frame}` });
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const { source, view } = this;
    const key = event.key.length === 1 ? event.key.toLowerCase() : `${event.shiftKey ? "Shift+" : ""}${event.key}`;
    const isToggle = event.altKey && event.code === "KeyO" && source.live;
    const isTheGames = source.live && !source.isPaused && key !== "p";
    const focus = document.activeElement;
    if (key === "Escape" && focus?.matches(".view input:not([type=checkbox])")) {
      event.preventDefault();
      return all(`#tabs [data-view=${view}]`)[0].focus();
    }
    if (document.querySelector("dialog[open]")) return;
    if (!isToggle && (isForOthers(event) || !view || event.altKey || event.ctrlKey || isTheGames)) return;
    const target = document.getElementById(isToggle ? "look" : (KEY_BUTTONS[key] ?? ""));
    if (key === "/") {
      if (view !== "memory") go({ view: "code" });
      byId(`${this.view}-search`).focus();
    } else if (target?.checkVisibility()) {
      // A list or the scrubber would take the key as well.
      if (isToggle || key === "p" || focus?.matches("select, input")) byId("screen").focus();
      target.click();
    } else {
      return;
    }
    event.preventDefault();
  }
}

/** @type {Inside | undefined} */
let inside;

/** Shows a game, at the place that the URL names.
 * @type {(source: Source) => void} */
export function present(source) {
  if (inside) note(Object.fromEntries(Object.keys(place).map((key) => [key, ""])));
  document.body.classList.remove("is-inside");
  document.body.classList.add("is-ready");
  document.body.classList.toggle("is-recorded", !source.live);
  followLink(source);
  inside = new Inside(source);
  inside.arrive(false);
  if (!inside.view) source.pause(false);
}

onPlace((byVisitor) => inside?.arrive(byVisitor));
addEventListener("keydown", (event) => inside?.takeKey(event), true);
for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
  addEventListener(
    type,
    ({ target }) => {
      if (inside)
        inside.isPressed = type === "pointerdown" && target instanceof Node && byId("inside").contains(target);
    },
    true,
  );
}
