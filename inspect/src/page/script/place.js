// Where the visitor is. It lies in the URL, so that Back, reloading and sharing a link all work.

import { element } from "./dom.js";

/** Browsers limit how often the URL may change. */
const NOTE_DELAY_MS = 200;

/** @type {() => Place} */
const placeInUrl = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @type {(wanted: Place) => string} */
function urlOf(wanted) {
  const entries = Object.entries(wanted).filter(([, value]) => value);
  return `#${new URLSearchParams(entries)}`;
}

export let place = placeInUrl();
/** @type {((byVisitor: boolean) => void)[]} */
const placeListeners = [];
let noteTimer = 0;

/** The listener is told whether the visitor changed the URL, as by Back.
 * @type {(listener: (byVisitor: boolean) => void) => void} */
export const onPlace = (listener) => void placeListeners.push(listener);

/** @type {() => void} */
function writeNotes() {
  clearTimeout(noteTimer);
  if (urlOf(place) !== (location.hash || "#")) history.replaceState(history.state, "", urlOf(place));
}

/** Changes the place, with no step for Back.
 * @type {(changes: Place) => void} */
export function note(changes) {
  if (urlOf({ ...place, ...changes }) === urlOf(place)) return;
  place = { ...place, ...changes };
  clearTimeout(noteTimer);
  noteTimer = setTimeout(writeNotes, NOTE_DELAY_MS);
}

/** @type {(changes: Place) => void} */
export function go(changes) {
  writeNotes();
  place = { ...place, ...changes };
  if (urlOf(place) !== location.hash) history.pushState({ hasWayBack: true }, "", urlOf(place));
  for (const listener of placeListeners) listener(false);
}

/** Goes back a step, or to `otherwise` where that would leave the page.
 * @type {(otherwise: Place) => void} */
export const goBack = (otherwise) => (history.state?.hasWayBack ? history.back() : go(otherwise));

/** @type {(changes: Place, className: string, ...children: Child[]) => HTMLAnchorElement} */
export function link(changes, className, ...children) {
  const made = element("a", className, ...children);
  made.href = urlOf(changes);
  made.onclick = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(changes);
  };
  return made;
}

addEventListener("popstate", () => {
  clearTimeout(noteTimer);
  place = placeInUrl();
  for (const listener of placeListeners) listener(true);
});
