// The view of memory: variables and tables by name, with their values.

import { byteView, listFrozen } from "./byte.js";
import { byId, element, field, hex, parseAddress, setText } from "./dom.js";
import { finderView } from "./finder.js";
import { link, note, place } from "./place.js";
/** @import { Live } from "./live.js" */
/** @import { Port } from "./port.js" */

/** How many of a table's bytes are shown among others, and when it is alone. */
const [FIRST_BYTES, MOST_BYTES] = [8, 1024];
/** Memory with no names is shown in this many rows of `FIRST_BYTES`. */
const PLAIN_ROWS = 32;

/** @type {(port: Port, query: string) => Variable[]} */
function variablesFor(port, query) {
  const { variables } = port.facts;
  const address = parseAddress(query) ?? (variables.length || query ? undefined : 0);
  if (address !== undefined) {
    const starts = Array.from({ length: PLAIN_ROWS }, (_, row) => address + row * FIRST_BYTES).filter(
      (start) => start <= 0xffff,
    );
    return starts.map((start) => ({
      name: port.variableAt(start) ? port.nameOfByte(start) : "",
      address: start,
      size: Math.min(FIRST_BYTES, 0x10000 - start),
    }));
  }
  const wanted = query.toLowerCase().replaceAll(" ", "_").replaceAll("::", ".");
  const found = variables.filter(({ name }) => name.includes(wanted));
  return found.sort((a, b) => Number(b.name === wanted) - Number(a.name === wanted));
}

/** @type {(game: Live, port: Port) => View} */
export function memoryView(game, port) {
  const [search, showByte, showFound] = [field("memory-search"), byteView(game, port), finderView(game, port)];
  /** @type {{node: HTMLElement, address: number, look: string}[]} */
  let cells = [];
  /** @type {string | undefined} */
  let shownQuery;
  /** Memory at the frame that is shown, and at the one that was shown before it.
   * @type {Uint8Array[]} */
  let rams = [];
  let shownFrame = -1;

  /** @type {(query: string) => void} */
  function list(query) {
    cells = [];
    const rows = variablesFor(port, query).map(({ name, address, size }) => {
      const count = Math.min(size, name === query ? MOST_BYTES : FIRST_BYTES);
      const bytes = Array.from({ length: count }, (_, offset) => ({
        node: link({ address: hex(address + offset) }, ""),
        address: address + offset,
        look: "",
      }));
      cells.push(...bytes);
      const rest =
        count < size
          ? [link({ name: name === query ? hex(address + count) : name }, "more", `${size - count} more`)]
          : [];
      return element(
        "div",
        "variable",
        element("span", "", name),
        element("span", "address", hex(address)),
        element("div", "", ...bytes.map(({ node }) => node), ...rest),
      );
    });
    byId("variables").classList.toggle("is-nameless", !port.facts.variables.length);
    byId("variables").replaceChildren(...(rows.length ? rows : [element("p", "hint", "Nothing has that name.")]));
  }

  /** @type {View} */
  function refresh() {
    const query = place.name ?? "";
    if (query !== shownQuery) list(query.trim());
    if (search.value !== query) search.value = query;
    const ram = game.ask("inside.memory", {}).bytes;
    rams = [ram, (game.frame === shownFrame ? rams[1] : rams[0]) ?? ram];
    [shownQuery, shownFrame] = [query, game.frame];
    const [frozen, chosen] = [new Map(game.ask("inside.frozen", {}).value), parseAddress(place.address ?? "")];
    for (const cell of cells) {
      const { node, address } = cell;
      const className = frozen.has(address) ? "is-frozen" : ram[address] === rams[1][address] ? "" : "has-changed";
      const look = `${ram[address]} ${className} ${address === chosen}`;
      if (look === cell.look) continue;
      cell.look = look;
      setText(node, `${ram[address]}`);
      Object.assign(node, { className, ariaCurrent: `${address === chosen}` });
    }
    listFrozen(port, frozen);
    showByte(ram, frozen);
    showFound();
  }

  search.oninput = () => {
    note({ name: search.value });
    refresh();
  };
  return refresh;
}
