// The view of the actors: what each did and why, and for one its history.

import { all, button, byId, element, field, setText, sync } from "./dom.js";
import { notify } from "./notices.js";
import { go, link, place } from "./place.js";
import { decisionsOf, latestTurns, nameOf } from "./turns.js";
/** @import { Port } from "./port.js" */

const MOST_DECISIONS = 40;
/** How many frames are searched for an actor's next decision, and how many at a time. */
const [LONGEST_SEARCH, SEARCH_STEP] = [1000, 20];

/** @type {(node: HTMLElement, actor: Actor) => HTMLElement} */
function tinted(node, { actor }) {
  node.style.setProperty("--hue", `hsl(${(actor * 137) % 360} 85% 74%)`);
  return node;
}

/** The boxes on the picture.
 * @type {(source: Source) => void} */
export function showMarks(source) {
  const marks = source.frames().at(-1)?.marks ?? [];
  /** @type {(mark: Mark) => HTMLElement} */
  const make = (mark) => {
    const box = tinted(element("button", "mark", element("span", "", `${mark.actor}`)), mark);
    const choose = () => {
      source.pause(true);
      go({ view: "actors", actor: place.view === "actors" && place.actor === nameOf(mark) ? "" : nameOf(mark) });
    };
    box.ariaLabel = nameOf(mark);
    // It moves, and may be gone from under the pointer before a click is whole.
    box.onpointerdown = choose;
    box.onclick = ({ detail }) => void (detail || choose());
    return box;
  };
  sync(byId("marks"), marks, make, nameOf).forEach((box, index) => {
    const [x, y] = marks[index].middle;
    box.style.left = `${(100 * x) / source.screen.width}%`;
    box.style.top = `${(100 * y) / source.screen.height}%`;
    box.ariaPressed = `${nameOf(marks[index]) === place.actor}`;
  });
}

/** @type {(source: Source, actor: string) => void} */
function goToNextDecision(source, actor) {
  const start = source.frame;
  for (let before = -Infinity; source.frame > before && source.frame < start + LONGEST_SEARCH;) {
    before = source.frame;
    source.goTo(before + SEARCH_STEP);
    const decision = decisionsOf(source.frames(), actor).find(({ frame }) => frame > start);
    if (decision) return source.goTo(decision.frame);
  }
  const searched = source.frame - start;
  source.goTo(start);
  notify(`It decides nothing new in the next ${searched} frames`);
}

/** @type {(turn: Line) => HTMLElement} */
function emptyCard(turn) {
  const heading = element("h3", "", link({ view: "actors", actor: nameOf(turn) }, ""), element("small", ""));
  return tinted(
    element("article", "card turn", heading, element("p", "why"), element("p", "links"), element("p", "links")),
    turn,
  );
}

/** @type {(card: HTMLElement, turn: Line, now: number, port: Port) => void} */
function fillCard(card, turn, now, port) {
  const [heading, why, changes, routines] = all(":scope > *", card);
  const tellsConditions = field("conditions").checked;
  card.classList.toggle("is-earlier", turn.frame !== now);
  setText(heading.children[0], nameOf(turn) + (turn.kind ? `, ${turn.kind}` : ""));
  setText(heading.children[1], `${turn.position ? `at (${turn.position}), ` : ""}frame ${turn.frame}`);
  const reasons = turn.why.map(({ sentence, condition }) => [
    sentence,
    tellsConditions && condition ? ` [${condition}]` : "",
  ]);
  sync(why, reasons, ([sentence, condition]) => element("span", "", sentence, element("span", "condition", condition)));
  sync(changes, Object.entries(turn.changes), ([name, [before, after]]) =>
    element("span", "", `${name} `, element("b", "", `${before} → ${after}`)),
  );
  sync(routines, place.actor ? turn.routines : [], (name) => port.linkTo(name));
}

/** @type {(source: Source, port: Port) => View} */
export function actorsView(source, port) {
  const filter = /** @type {HTMLSelectElement} */ (byId("routine"));
  /** The routines that turns have been seen to run.
   * @type {Set<string>} */
  const seen = new Set();
  let seenUntil = -1;

  /** @type {(frames: Frame[]) => void} */
  function offerRoutines(frames) {
    const lines = frames
      .filter(({ frame }) => frame > seenUntil || frame === source.frame)
      .flatMap((frame) => frame.lines);
    for (const name of lines.flatMap((line) => line.routines)) seen.add(name);
    seenUntil = source.frame;
    sync(filter, ["", ...[...seen].sort()], (name) => new Option(name || "any", name));
  }

  /** @type {View} */
  function refresh() {
    const [frames, { actor }] = [source.frames(), place];
    offerRoutines(frames);
    const turns = latestTurns(
      frames,
      (turn) => (!actor || nameOf(turn) === actor) && (!filter.value || turn.routines.includes(filter.value)),
    );
    const isIdle = source.live && !actor && !filter.value && !turns.length;
    const nothing = isIdle ? "No actor ran in this frame. Play on, or pick a round." : "Nothing to tell in this frame.";
    byId("first-round").hidden = !isIdle || !source.facts.rounds.length || Boolean(place.round);
    byId("choose-hint").hidden = !turns.length || Boolean(actor);
    byId("cards").classList.toggle("are-choices", !actor);
    if (turns.length)
      sync(byId("cards"), turns, emptyCard, nameOf).forEach((card, index) =>
        fillCard(card, turns[index], source.frame, port),
      );
    else sync(byId("cards"), [nothing], (text) => element("p", "card hint", text));
    byId("chosen").hidden = byId("past").hidden = !actor;
    const decisions = actor ? decisionsOf(frames, actor).slice(-MOST_DECISIONS).reverse() : [];
    sync(byId("history"), decisions, ({ frame, text }) => {
      const row = button("", () => source.goTo(frame));
      row.append(element("small", "", `${frame}`), element("span", "", text));
      return element("li", "", row);
    });
  }

  filter.onchange = byId("conditions").onchange = refresh;
  byId("all-actors").onclick = () => go({ actor: "" });
  byId("next-decision").onclick = () => goToNextDecision(source, place.actor ?? "");
  return refresh;
}
