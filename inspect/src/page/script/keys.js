// Keys for the game, from a keyboard or from buttons that stand for them.

import { all, button, byId, element } from "./dom.js";
import { downloadScreenshot } from "./files.js";
import { showHelp, toggleFullscreen } from "./menu.js";
import { onHold } from "./sticks.js";
/** @import { Live } from "./live.js" */

/** @type {(prefix: string, letters: string) => string[][]} */
const namesakes = (prefix, letters) => [...letters].map((letter) => [letter, prefix + letter]);

/** Each key of the touch keyboard, with the host's key that it presses. */
const TOUCH_KEYS = [
  [
    ["Stop", "Escape"],
    ["F1", "F1"],
    ["F3", "F3"],
    ["F5", "F5"],
    ["F7", "F7"],
    ["Del", "Backspace"],
  ],
  namesakes("Digit", "1234567890"),
  namesakes("Key", "QWERTYUIOP"),
  [...namesakes("Key", "ASDFGHJKL"), [":", "Semicolon"]],
  [...namesakes("Key", "ZXCVBNM"), [",", "Comma"], [".", "Period"], ["*", "BracketRight"]],
  [
    ["C=", "ControlLeft"],
    ["Shift", "ShiftLeft"],
    ["Space", "ControlRight"],
    ["Return", "Enter"],
  ],
];

/** Whether a key is for the control that has the focus, or for the browser.
 * @type {(event: KeyboardEvent) => boolean} */
export function isForOthers({ target, key, metaKey, ctrlKey }) {
  if (metaKey || document.querySelector("dialog[open]") || (ctrlKey && /^\S$/.test(key))) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches("input:is([type=search], [type=number])")) return true;
  if (target.matches("select")) return ["ArrowUp", "ArrowDown", "Enter", " ", "Escape"].includes(key);
  return target.matches("button, a, summary, input") && ["Enter", " "].includes(key);
}

/** @type {(game: Live, code: string, isDown: boolean) => boolean} */
function press(game, code, isDown) {
  const { is_bound, action } = game.ask("play.key", { code, is_down: isDown }).value;
  if (action === "help") showHelp(game);
  if (action === "fullscreen") toggleFullscreen();
  if (action === "screenshot") downloadScreenshot(game);
  if (action) game.update();
  return is_bound;
}

/** @type {(game: Live) => void} */
export function offerKeys(game) {
  document.onkeydown = (event) => {
    if (event.defaultPrevented || isForOthers(event)) return;
    // While the panel is being read, the plain keys scroll it.
    const isReading = document.body.classList.contains("is-inside") && game.isPaused;
    if (isReading && !event.altKey && !/^F1\d$/.test(event.code)) return;
    if (!press(game, event.code, true)) return;
    event.preventDefault();
    if (!event.altKey && !/^(Shift|Control|F\d)/.test(event.code)) byId("screen").focus();
  };
  document.onkeyup = (event) => {
    // Alt alone would open the browser's menu.
    if (press(game, event.code, false) || event.key === "Alt") event.preventDefault();
  };
  onblur = () => game.ask("play.release_keys", {});

  /** @type {(node: HTMLElement, code: string) => HTMLElement} */
  const standingFor = (node, code) => {
    onHold(node, (isDown) => press(game, code, isDown));
    return node;
  };
  standingFor(byId("rewind"), "End");
  standingFor(byId("hurry"), "PageDown");
  for (const node of all("[data-code]")) standingFor(node, node.dataset.code ?? "");
  const rows = TOUCH_KEYS.map((keys) =>
    element("div", "", ...keys.map(([label, code]) => standingFor(element("button", "", label), code))),
  );
  rows.at(-1)?.append(button("Hide", () => (byId("typing").hidden = true), "primary"));
  byId("typing").replaceChildren(...rows);
  byId("open-typing").onclick = () => (byId("typing").hidden = false);
}
