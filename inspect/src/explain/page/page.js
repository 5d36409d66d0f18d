// @ts-check
"use strict";

/** @typedef {{group: string, actor: number}} Actor */
/** @typedef {{sentence: string, condition: ?string}} Reason */
/** @typedef {Actor & {frame: number, kind: ?string, position: ?number[], resumed: boolean,
 *    routines: string[], why: Reason[], changes: Object<string, number[]>}} Line */
/** @typedef {Actor & {middle: number[]}} Mark */
/** @typedef {{frame: number, starts_pass: boolean, picture: string, lines: Line[],
 *    marks: Mark[]}} Frame */
/** @typedef {{name: string, routine: ?string, first_round: ?number, count: ?number,
 *    sprite: string[]}} Member */

/** How many frames an actor's last turn stays on show. */
const MEMORY = 8;

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

/** @type {{title: string, palette: number[][], cast: Member[], frames: Frame[],
 *    size: number[], rate: number, rust: Object<string, {file: string, code: string}>}} */
const data = JSON.parse(byId("data").textContent);
const [WIDTH, HEIGHT] = data.size;
const FRAMES_A_SECOND = data.rate;
const rust = new Map(Object.entries(data.rust));
Object.assign(byId("picture"), { width: WIDTH, height: HEIGHT });
let current = 0;
/** @type {number | undefined} */
let playing;

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @type {(actor: Actor) => string} */
const nameOf = ({ group, actor }) => `${group} ${actor}`;

/** @type {(node: HTMLElement, actor: Actor) => HTMLElement} */
function tinted(node, { actor }) {
  node.style.setProperty("--hue", `hsl(${(actor * 137) % 360} 90% 72%)`);
  return node;
}

/** @type {(name: string) => HTMLElement} */
function routineLink(name) {
  if (!rust.has(name)) return element("span", "routine", name);
  const link = element("button", "routine", name);
  link.onclick = () => showRust(name);
  return link;
}

/** @type {(name: string) => void} */
function showRust(name) {
  const { file, code } = rust.get(name) ?? { file: "", code: "" };
  const tokens = code.split(/(\/\/.*|\w+)/).map((token, index, all) => {
    if (token.startsWith("//")) return element("span", "comment", token);
    if (/^\d/.test(token)) return element("span", "number", token);
    if (/^(pub|fn|let|mut|if|else|loop|while|match|break|continue|return)$/.test(token)) {
      return element("span", "keyword", token);
    }
    const isOther = token !== name && rust.has(token) && !all[index - 1].endsWith(".");
    return isOther ? routineLink(token) : token;
  });
  byId("rust-file").textContent = `src/game/${file}`;
  byId("rust-code").replaceChildren(...tokens);
  if (!byId("rust").open) byId("rust").showModal();
}

/** @type {(reason: Reason) => HTMLElement} */
function reasonSpan({ sentence, condition }) {
  const span = element("span", "", sentence);
  span.title = condition ?? "";
  if (condition && byId("conditions").checked) {
    span.append(element("span", "condition", ` [${condition}]`));
  }
  return span;
}

/** @type {(line: Line) => HTMLElement} */
function card(line) {
  const kind = line.kind ? `, ${line.kind}` : "";
  const position = line.position ? ` at (${line.position})` : "";
  const isEarlier = line.frame !== data.frames[current].frame;
  const when = line.resumed ? `frames ${line.frame - 1} and ${line.frame}` : `frame ${line.frame}`;
  const changes = Object.entries(line.changes).map(([field, [before, after]]) =>
    element("span", "", `${field} `, element("b", "", `${before} \u2192 ${after}`)));
  const heading = [element("span", "", nameOf(line) + kind + position), element("small", "", when)];
  return tinted(element("article", isEarlier ? "earlier" : "",
    element("h3", "", ...heading),
    element("p", "why", ...line.why.map(reasonSpan)),
    element("p", "changes", ...changes),
    element("p", "routines", ...line.routines.map(routineLink))), line);
}

/** @type {(mark: Mark) => HTMLElement} */
function marker(mark) {
  const box = tinted(element("button", "mark", element("span", "", `${mark.actor}`)), mark);
  box.title = nameOf(mark);
  box.style.left = `${(100 * mark.middle[0]) / WIDTH}%`;
  box.style.top = `${(100 * mark.middle[1]) / HEIGHT}%`;
  box.onclick = () => {
    byId("actor").value = byId("actor").value ? "" : nameOf(mark);
    show(current);
  };
  return box;
}

/** @type {(actor: Actor) => boolean} */
const isChosen = (actor) => ["", nameOf(actor)].includes(byId("actor").value);

/** A turn that crossed a frame's end, as a whole.
 * @type {(start: Line, rest: Line) => Line} */
function joined(start, rest) {
  const ends = Object.entries(rest.changes)
    .map(([field, [before, after]]) => [field, [start.changes[field]?.[0] ?? before, after]]);
  return {
    ...rest,
    position: start.position,
    why: [...start.why, ...rest.why],
    routines: [...new Set([...start.routines, ...rest.routines])],
    changes: { ...start.changes, ...Object.fromEntries(ends) },
  };
}

/** Each actor's latest line, so that the frames between passes are not blank.
 * @type {() => Line[]} */
function latestLines() {
  const routine = byId("routine").value;
  const lines = data.frames.slice(Math.max(0, current - MEMORY), current + 1)
    .flatMap((frame) => frame.lines)
    .filter((line) => isChosen(line) && (!routine || line.routines.includes(routine)));
  /** @type {Map<string, Line>} */
  const latest = new Map();
  for (const line of lines) {
    const start = latest.get(nameOf(line));
    const goesOn = line.resumed && start?.frame === line.frame - 1;
    latest.set(nameOf(line), goesOn ? joined(start, line) : line);
  }
  return [...latest.values()].sort((a, b) => a.group.localeCompare(b.group) || a.actor - b.actor);
}

/** @type {(index: number) => void} */
function show(index) {
  current = Math.max(0, Math.min(index, data.frames.length - 1));
  const frame = data.frames[current];
  const cards = latestLines().map(card);
  byId("frame").textContent = `frame ${frame.frame}`;
  byId("scrubber").value = current;
  byId("picture").src = `data:image/png;base64,${frame.picture}`;
  byId("marks").replaceChildren(...frame.marks.filter(isChosen).map(marker));
  byId("lines").replaceChildren(...(cards.length ? cards : ["Nothing to tell in this frame."]));
}

/** @type {(direction: number) => void} */
function stepPass(direction) {
  let index = current + direction;
  while (data.frames[index] && !data.frames[index].starts_pass) index += direction;
  show(index);
}

/** @type {() => void} */
function togglePlay() {
  const advance = () => (current + 1 < data.frames.length ? show(current + 1) : togglePlay());
  clearInterval(playing);
  playing = playing === undefined ? setInterval(advance, 1000 / FRAMES_A_SECOND) : undefined;
  byId("play").textContent = playing === undefined ? "play" : "pause";
}

/** @type {(member: Member) => HTMLElement} */
function castEntry({ name, routine, first_round, count, sprite }) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [sprite[0].length, sprite.length];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  sprite.forEach((row, y) => [...row].forEach((digit, x) => {
    if (digit === ".") return;
    pen.fillStyle = `rgb(${data.palette[parseInt(digit, 16)]})`;
    pen.fillRect(x, y, 1, 1);
  }));
  const facts = element("div", "", element("b", "", name), ...(routine ? [routineLink(routine)] : []));
  if (count !== null) {
    facts.append(element("small", "", count ? `${count}, from round ${first_round}` : "in no round"));
  }
  return element("li", "", canvas, facts);
}

/** @type {(id: string, names: string[]) => void} */
function offer(id, names) {
  const sorted = [...new Set(names)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  byId(id).append(...sorted.map((name) => new Option(name, name)));
}

/** @type {Object<string, () => void>} */
const actions = {
  "back-second": () => show(current - FRAMES_A_SECOND),
  "back-pass": () => stepPass(-1),
  "back-frame": () => show(current - 1),
  "play": togglePlay,
  "next-frame": () => show(current + 1),
  "next-pass": () => stepPass(1),
  "next-second": () => show(current + FRAMES_A_SECOND),
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
for (const id of ["actor", "routine", "conditions"]) byId(id).onchange = () => show(current);
byId("scrubber").max = data.frames.length - 1;
byId("scrubber").oninput = () => show(Number(byId("scrubber").value));
document.onkeydown = (event) => {
  const step = event.shiftKey ? "pass" : "frame";
  const id = {
    ArrowLeft: `back-${step}`, ArrowRight: `next-${step}`,
    PageUp: "back-second", PageDown: "next-second", p: "play",
  }[event.key];
  const isForOthers = event.ctrlKey || event.metaKey || event.altKey || byId("rust").open
    || event.target instanceof HTMLSelectElement;
  if (!id || isForOthers) return;
  event.preventDefault();
  actions[id]();
};

const allLines = data.frames.flatMap((frame) => frame.lines);
document.title = byId("title").textContent = `${data.title}, explained`;
offer("actor", [...allLines, ...data.frames.flatMap((frame) => frame.marks)].map(nameOf));
offer("routine", allLines.flatMap((line) => line.routines));
byId("cast").append(...data.cast.map(castEntry));
show(0);
