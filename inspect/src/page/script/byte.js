// One byte: its value, who last wrote it, and freezing it.

import { byId, element, field, hex, parseAddress, setText, sync } from "./dom.js";
import { go, link, place } from "./place.js";
import { inCode } from "./port.js";
/** @import { Live } from "./live.js" */
/** @import { Port } from "./port.js" */

/** While the game plays, its past is searched no more often than this. */
const SEARCH_EVERY_MS = 1000;

/** @type {(game: Live, port: Port, write: Write) => Child[]} */
function toldWrite(game, port, { frame, access, pc, routine, old, new: value, stack, why }) {
  const when = element("a", "", `frame ${frame}`);
  when.href = "#";
  when.onclick = (event) => (event.preventDefault(), game.goTo(frame));
  const who =
    access === "poke"
      ? "a freeze or the input script"
      : link(
          inCode({ pc: hex(pc) }),
          "",
          routine && port.routineCalled(routine) ? `${routine}, at ${hex(pc)}` : hex(pc),
        );
  if (old === value) return [element("p", "hint", "Last written, with no change, by ", who, " in ", when)];
  const callers = stack.filter((name) => name !== routine).map((name) => port.linkTo(name));
  return [
    element("p", "", "Last changed by ", who, " in ", when, `: ${old} → ${value}`),
    element("p", "links", ...(callers.length ? [element("small", "", "Inside"), ...callers] : [])),
    element("p", "hint", why.length ? `After ${why.join("; ")}` : ""),
  ];
}

/** The function that it returns takes the RAM and the frozen bytes.
 * @type {(game: Live, port: Port) => (ram: Uint8Array, frozen: Map<number, number>) => void} */
export function byteView(game, port) {
  const writer = byId("byte-writer");
  let [shown, searchedAt, searchTime, searchTimer] = [-1, -1, 0, 0];

  /** Goes back a stretch at a time, so that the page stays alive. `later` tells of a write that changed nothing.
   * @type {(address: number, before: number, later?: Child[]) => void} */
  function findWriter(address, before, later) {
    const { write, change, from } = game.ask("inside.last_write", { address, before }).value;
    later ??= write && write.old === write.new ? toldWrite(game, port, write) : undefined;
    searchTimer = 0;
    if (change) return writer.replaceChildren(...toldWrite(game, port, change), ...(later ?? []));
    const isOver = from <= game.status.earliest || byId("memory").hidden;
    const text = `Nothing has changed it since frame ${from}${isOver ? "." : "; looking further back…"}`;
    writer.replaceChildren(element("p", "hint", text), ...(later ?? []));
    if (!isOver) searchTimer = setTimeout(() => findWriter(address, from, later), game.isPaused ? 0 : SEARCH_EVERY_MS);
  }

  byId("byte-close").onclick = () => go({ address: "" });
  byId("freezer").onsubmit = (event) => {
    event.preventDefault();
    const typed = field("freeze-value");
    game.ask("inside.freeze", { address: shown, value: Number(typed.value || typed.placeholder) });
    game.update();
  };
  byId("thaw").onclick = () => {
    game.ask("inside.freeze", { address: shown, value: null });
    game.update();
  };

  return (ram, frozen) => {
    const address = parseAddress(place.address ?? "") ?? -1;
    const isNew = address !== shown;
    shown = address;
    byId("byte").hidden = address < 0;
    if (address < 0) return clearTimeout(searchTimer);
    const [variable, held] = [port.variableAt(address), frozen.get(address)];
    setText(byId("byte-name"), variable ? `${port.nameOfByte(address)}  ${hex(address)}` : hex(address));
    setText(
      byId("byte-value"),
      `${ram[address]} · ${hex(ram[address], 2)}${held === undefined ? "" : `, frozen at ${held}`}`,
    );
    field("freeze-value").placeholder = `${ram[address]}`;
    byId("thaw").hidden = held === undefined;
    if (isNew) {
      const users = variable ? port.usersOf(port.constantOf(variable)) : [];
      byId("byte-users").replaceChildren(...(users.length ? [element("small", "", "Named in"), ...users] : []));
      field("freeze-value").value = "";
      byId("byte").scrollIntoView({ block: "nearest" });
    }
    const isDue = game.isPaused || (!searchTimer && performance.now() > searchTime + SEARCH_EVERY_MS);
    if (isNew || (isDue && searchedAt !== game.frame)) {
      [searchedAt, searchTime] = [game.frame, performance.now()];
      clearTimeout(searchTimer);
      findWriter(address, game.status.frame);
    }
  };
}

/** @type {(port: Port, frozen: Map<number, number>) => void} */
export function listFrozen(port, frozen) {
  const make = (/** @type {number[]} */ [address, value]) =>
    address < 0
      ? element("small", "", "Frozen")
      : link({ address: hex(address) }, "", `${port.nameOfByte(address)} = ${value}`);
  sync(byId("frozen"), frozen.size ? [[-1], ...frozen] : [], make);
}
