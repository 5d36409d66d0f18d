// Finding the byte that holds a value, from clues given as the game goes on.

import { all, byId, element, field, hex, setText, sync } from "./dom.js";
import { attempt } from "./notices.js";
import { link } from "./place.js";
/** @import { Live } from "./live.js" */
/** @import { Port } from "./port.js" */

/** @type {(game: Live, port: Port) => View} */
export function finderView(game, port) {
  /** @type {View} */
  function refresh() {
    const { clues, count, best } = game.ask("inside.found", {}).value;
    const places = count === 1 ? "One place fits" : `${count || "No"} places fit`;
    const cut = count > best.length ? `; these are the likeliest ${best.length}` : "";
    setText(byId("found-count"), clues ? `${places} ${clues === 1 ? "that clue" : `all ${clues} clues`}${cut}.` : "");
    const make = (/** @type {Candidate} */ { address, form }) =>
      element(
        "li",
        "",
        link({ address: hex(address) }, "", element("b", ""), port.nameOfByte(address), element("small", "", form)),
      );
    sync(byId("found"), best, make, ({ address, form }) => `${address} ${form}`).forEach((row, index) =>
      setText(all("b", row)[0], `${best[index].value ?? "?"}`),
    );
  }

  /** @type {(clue: Clue) => void} */
  const tell = (clue) => void attempt(() => (game.ask("inside.clue", clue), refresh()));
  byId("clue").onsubmit = (event) => {
    event.preventDefault();
    tell({ value: field("clue-value").valueAsNumber });
  };
  for (const each of all("[data-change]")) each.onclick = () => tell({ change: each.dataset.change ?? "" });
  byId("find-anew").onclick = () => tell({ anew: {} });
  // A change is told against memory as it was when the finder opened, or at the last clue.
  byId("finder").ontoggle = () => game.ask("inside.found", {}).value.clues || tell({ anew: {} });
  return refresh;
}
