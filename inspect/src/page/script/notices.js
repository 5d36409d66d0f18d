// Telling the visitor something: for a moment, or until it is dismissed.

import { all, button, byId, element } from "./dom.js";

const NOTICE_MS = 2000;
const MS_A_LETTER = 50;
const MOST_WARNINGS = 3;

/** @type {(text: string) => void} */
export function notify(text) {
  for (const earlier of all(".notice:not(.warning)")) earlier.remove();
  const notice = element("p", "notice", text);
  byId("notices").append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS + MS_A_LETTER * text.length);
}

/** @type {(text: string) => void} */
export function warn(text) {
  const earlier = all(".warning");
  if (earlier.some((warning) => warning.firstChild?.textContent === text)) return;
  if (earlier.length >= MOST_WARNINGS) earlier[0].remove();
  const close = button("✕", () => close.parentElement?.remove(), "quiet");
  close.ariaLabel = "Dismiss";
  byId("notices").append(element("p", "notice warning", element("span", "", text), close));
}

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Does something that the game may refuse, and says why if it does.
 * @type {(action: () => unknown) => Promise<void>} */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    warn(messageOf(error));
  }
}

/** Shows this in place of the game.
 * @type {(title: string, text: string) => void} */
export function announce(title, text) {
  document.body.classList.remove("is-ready", "is-inside");
  byId("welcome-title").textContent = title;
  byId("welcome-text").textContent = text;
}
