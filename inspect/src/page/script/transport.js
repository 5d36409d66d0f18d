// Moving through time: play, steps, the scrubber, and starting a round.

import { byId, field, setIcon, setText } from "./dom.js";
import { messageOf, warn } from "./notices.js";
import { note, place } from "./place.js";

/** No pass over the actors is longer than this many frames. */
const LONGEST_PASS = 50;

/** @type {(source: Source, direction: number) => void} */
function stepPass(source, direction) {
  const start = source.frame;
  if (direction > 0) source.goTo(start + LONGEST_PASS);
  const passes = source.frames().filter(({ frame, starts_pass }) => starts_pass && (frame - start) * direction > 0);
  source.goTo(passes.at(direction > 0 ? 0 : -1)?.frame ?? start + direction);
}

/** The round and the player that were last started. */
let started = "";

/** @type {() => string} */
const roundInPlace = () => (place.round ? `${place.round} ${place.player || "still"}` : "");

/** Starts the round that the place names, if there is a machine to run it.
 * @type {(source: Source) => void} */
function startRound({ live }) {
  if (!live || !place.round) return;
  try {
    live.ask("inside.round", { round: place.round, habit: place.player || "still" });
    started = roundInPlace();
    live.update();
  } catch (error) {
    warn(messageOf(error));
    note({ round: "", player: "", frame: "" });
  }
}

/** Goes to the round and the frame of a link. A running game stays as it is within its round.
 * @type {(source: Source) => void} */
export function followLink(source) {
  const frame = Number(place.frame || NaN);
  if (source.live && roundInPlace() === started) return;
  startRound(source);
  if (Number.isSafeInteger(frame) && (place.round || !source.live)) source.goTo(frame);
}

/** @type {(source: Source) => View} */
export function transportView(source) {
  const [scrubber, round, habit] = ["scrubber", "round", "habit"].map(field);
  for (const [way, direction] of Object.entries({ back: -1, next: 1 })) {
    byId(`${way}-frame`).onclick = () => source.goTo(source.frame + direction);
    byId(`${way}-pass`).onclick = () => stepPass(source, direction);
    byId(`${way}-second`).onclick = () =>
      source.goTo(source.frame + direction * Math.round(source.screen.frames_a_second));
  }
  for (const id of ["back-pass", "next-pass", "pass-keys"]) byId(id).hidden = !source.facts.has_actors;
  byId("play").onclick = ({ detail }) => {
    source.pause(!source.isPaused);
    if (source.live && !source.isPaused && detail) byId("screen").focus();
  };
  scrubber.oninput = () => source.goTo(Number(scrubber.value));

  round.replaceChildren(new Option("as played", ""), ...source.facts.rounds.map((name) => new Option(name)));
  byId("round-field").hidden = byId("habit-field").hidden = !source.live || !source.facts.rounds.length;
  round.onchange = habit.onchange = ({ target }) => {
    note({ round: round.value || (target === habit ? source.facts.rounds[0] : ""), player: habit.value });
    startRound(source);
  };
  byId("first-round").onclick = () => {
    note({ round: source.facts.rounds[0], player: habit.value });
    startRound(source);
    byId("play").focus();
  };

  return () => {
    Object.assign(scrubber, { min: source.first, max: source.last, value: source.frame });
    setText(byId("frame"), source.frame < 0 ? "" : `frame ${source.frame}`);
    setIcon(byId("play"), source.isPaused ? "play" : "pause", source.isPaused ? "Play" : "Pause");
    for (const [select, value] of /** @type {const} */ ([
      [round, place.round ?? ""],
      [habit, place.player || "still"],
    ])) {
      if (select.value !== value) select.value = value;
    }
  };
}
