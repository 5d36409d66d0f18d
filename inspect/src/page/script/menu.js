// The bar's buttons, and the list of keys.

import { all, byId, element } from "./dom.js";
import { attempt } from "./notices.js";
/** @import { Live } from "./live.js" */

/** @type {(game: Live) => void} */
export function showHelp(game) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("help"));
  const rows = [...game.ask("play.help", {}).value.filter(([label, keys]) => keys || !label), ["Look inside", "Alt+O"]];
  byId("key-list").replaceChildren(
    ...rows.flatMap(([label, keys]) => [element("dt", "", label), element("dd", "", keys)]),
  );
  for (const each of all("[data-action]", dialog)) {
    each.hidden = each.dataset.action === "next-disk" && game.status.disks < 2;
    each.onclick = () => {
      dialog.close();
      game.act(each.dataset.action ?? "");
    };
  }
  game.rest();
  dialog.showModal();
}

/** @type {() => void} */
export function toggleFullscreen() {
  attempt(() =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
}

/** @type {(game: Live) => void} */
export function offerMenu(game) {
  byId("pause").onclick = () => game.pause(!game.isPaused);
  byId("mute").onclick = () => game.act("mute");
  byId("open-help").onclick = () => showHelp(game);
  byId("fullscreen").onclick = toggleFullscreen;
  byId("fullscreen").hidden = !document.fullscreenEnabled;
  // Space is fire, and must not press the button that was clicked last.
  const backToGame = () => document.querySelector("dialog[open]") ?? byId("screen").focus();
  byId("bar").onclick = ({ detail }) => detail && backToGame();
  for (const dialog of all("dialog")) {
    dialog.onclose = backToGame;
    dialog.onclick = ({ target, offsetX, offsetY }) => {
      const isOutside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
      if (target === dialog && isOutside) /** @type {HTMLDialogElement} */ (dialog).close();
    };
  }
}
