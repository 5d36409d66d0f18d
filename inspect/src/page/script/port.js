// An index of the port: its functions, its data, and who names whom.

import { element, hex } from "./dom.js";
import { link } from "./place.js";

/** Files that only tie the others together. */
const PLUMBING = /^src\/(lib|main|game\/(mod|hooks|prelude|mods\/mod))\.rs$/;
/** Every key by which a place in the code view is told. */
const NOWHERE_IN_CODE = { view: "code", routine: "", file: "", line: "", pc: "", search: "" };

/** @type {(changes: Place) => Place} */
export const inCode = (changes) => ({ ...NOWHERE_IN_CODE, ...changes });

/** The top-level functions of a file, each with its documentation.
 * @type {(file: SourceFile) => Item[]} */
function itemsOf(file) {
  return file.lines.flatMap((line, head) => {
    const name = /^(?:pub )?fn (\w+)/.exec(line)?.[1];
    if (!name) return [];
    let [first, last] = [head, head];
    while (/^(\/\/\/|#\[)/.test(file.lines[first - 1] ?? "")) first--;
    while (last + 1 < file.lines.length && !/^(\S.*)?}$/.test(file.lines[last])) last++;
    const code = file.lines
      .slice(head + 1, last + 1)
      .join("\n")
      .replace(/\/\/.*/g, "");
    return [
      {
        name,
        file,
        first,
        last,
        words: new Set(code.match(/\w+(::\w+)*/g)?.flatMap((path) => [path, path.replace(/.*::(?=[a-z])/, "")])),
      },
    ];
  });
}

export class Port {
  /** @param {Source} source */
  constructor({ facts, sources, live }) {
    this.facts = facts;
    this.hasMemory = Boolean(live);
    const texts = Object.entries(sources).filter(([path]) => !PLUMBING.test(path));
    /** @type {SourceFile[]} */
    this.files = texts.map(([path, text]) => ({ path, lines: text.trimEnd().split(/\r?\n/) }));
    this.items = this.files.flatMap(itemsOf);
    this.ids = new Map(facts.functions.map(({ name }, id) => [name, id]));
    // A mod may have a function of the same name.
    const own = this.items.filter(({ name, file }) => this.ids.has(name) && /^src\/game\/\w+\.rs$/.test(file.path));
    this.routines = new Map(own.map((item) => [item.name, item]));
    this.labels = new Map(Object.entries(facts.labels).map(([address, name]) => [name, Number(address)]));
    this.variables = new Map(facts.variables.map((variable) => [variable.name, variable]));
  }

  /**
   * The function that has code at an address. Of overlays, it takes one of `likely`.
   * @param {number} address
   * @param {number[]} likely
   */
  functionAt(address, likely = []) {
    const { functions } = this.facts;
    const holders = functions.filter(
      (each) => each.address === address || each.spans.some(([first, last]) => first <= address && address <= last),
    );
    const ran = holders.filter((each) => likely.includes(functions.indexOf(each)));
    return [...ran, ...holders].at(0);
  }

  /**
   * The routine with this name, or that has a label of this name inside.
   * @param {string} name
   */
  routineCalled(name) {
    const label = this.labels.get(name);
    return (
      this.routines.get(name) ??
      (label === undefined ? undefined : this.routines.get(this.functionAt(label)?.name ?? ""))
    );
  }

  /** @param {string} name */
  linkTo(name, text = name) {
    const made = this.routineCalled(name) ? link(inCode({ routine: name }), "", text) : element("span", "", text);
    if (this.ids.has(name)) made.dataset.function = `${this.ids.get(name)}`;
    return made;
  }

  /**
   * Links to the routines that name a function or a constant.
   * @param {string} word
   */
  usersOf(word) {
    return [...this.routines.values()].filter(({ words }) => words.has(word)).map(({ name }) => this.linkTo(name));
  }

  /** @param {number} address */
  variableAt(address) {
    return this.facts.variables.findLast((each) => each.address <= address && address < each.address + each.size);
  }

  /** @param {number} address */
  nameOfByte(address) {
    const variable = this.variableAt(address);
    if (!variable) return hex(address);
    return variable.size > 1 ? `${variable.name}[${address - variable.address}]` : variable.name;
  }

  /**
   * How Rust spells a variable: `actors.x` is `actors::X`.
   * @param {Variable} variable
   */
  constantOf({ name }) {
    return name.replace(/\w+$/, (last) => last.toUpperCase()).replaceAll(".", "::");
  }

  /**
   * A link to a constant's value where there is memory to look into, and else to its uses.
   * @param {string} constant
   */
  linkToDatum(constant) {
    const variable = this.hasMemory && this.variables.get(constant.toLowerCase().replaceAll("::", "."));
    return link(
      variable ? { view: "memory", address: hex(variable.address), name: variable.name } : inCode({ search: constant }),
      "datum",
      constant,
    );
  }
}
