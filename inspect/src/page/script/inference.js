// Which lines of a Rust function ran, worked out from the instructions that did.
//
// The port keeps each of a routine's calls and stores, and a `let` stands where its byte was read,
// so those say that their lines ran. The nesting then gives the lines that lead there and that must
// follow. A line with no such witness, like a lone `return`, stays unmarked.

/** @import { Port } from "./port.js" */

const STORES = /^(ST[AXY]|INC|DEC|ASL|LSR|RO[LR]) \$/;
/** Where Rust may leave a block, or let time pass. */
const WAY_OUT = /\b(return|break|continue)\b|\?/;
const PAUSE = /\?|^\s*('\w+: )?(loop|while|for)\b/;

/** @type {(line: string) => number} */
const depthOf = (line) => line.search(/\S/);
/** Whether a line starts a statement, rather than ending one or being an arm of a `match`.
 * @type {(line: string) => boolean} */
const isStatement = (line) => !/^\s*[})\]{]/.test(line) && !line.includes("=>");

/** The instructions that call each function, or store to or read each variable, by how Rust spells that.
 * @type {(port: Port, rows: Row[]) => Map<string, Row[]>} */
function witnessesIn(port, rows) {
  /** @type {Map<string, Row[]>} */
  const witnesses = new Map();
  for (const row of rows) {
    const callee = port.facts.functions.find(({ address }) => address === row.target);
    const variable = port.variableAt(row.operand ?? -1);
    const byte = variable && `g\\[${port.constantOf(variable)}\\b`;
    const ofByte = STORES.test(row.text) ? `^\\s*${byte}.*] \\S*= ` : `^\\s*let [^=]*= ${byte}`;
    const pattern = callee ? `\\b${callee.name}\\(g` : byte && ofByte;
    if (pattern) witnesses.set(pattern, [...(witnesses.get(pattern) ?? []), row]);
  }
  return witnesses;
}

/** The number that an instruction stores, if the one before it loaded that.
 * @type {(rows: Row[], site: Row) => number} */
function numberStored(rows, site) {
  const [, register, digits] = /^LD(.) #\$(\w+)/.exec(rows[rows.indexOf(site) - 1]?.text ?? "") ?? [];
  const isJumpedTo = rows.some(({ target }) => target === site.address);
  return site.text.startsWith(`ST${register}`) && !isJumpedTo ? parseInt(digits, 16) : NaN;
}

/** Parts the stores to one variable, and their lines, by the numbers that they store.
 * @type {(rows: Row[], body: string[], sites: Row[], lines: number[]) => [Row[], number[]][]} */
function byNumber(rows, body, sites, lines) {
  /** @type {[Row[], number[]][]} */
  const groups = [];
  for (const number of new Set(sites.map((site) => numberStored(rows, site)))) {
    const ownSites = sites.filter((site) => numberStored(rows, site) === number);
    const ownLines = lines.filter((index) => Number(/] = (\w+);$/.exec(body[index])?.[1]) === number);
    if (ownSites.length !== ownLines.length) continue;
    groups.push([ownSites, ownLines]);
    sites = sites.filter((site) => !ownSites.includes(site));
    lines = lines.filter((index) => !ownLines.includes(index));
  }
  return [...groups, [sites, lines]];
}

/** The lines that must have run before this one, nearest first.
 * @type {(body: string[], index: number) => number[]} */
function linesBefore(body, index) {
  const mayPause = body.some((line) => line.includes("?"));
  const found = [];
  let [depth, isInChain] = [depthOf(body[index]), /^\s*}/.test(body[index])];
  for (let at = index - 1; at >= 0; at--) {
    // What lies before a pause may have run in an earlier frame.
    if (mayPause && PAUSE.test(body[at])) break;
    if (depthOf(body[at]) > depth) continue;
    isInChain ||= depthOf(body[at]) < depth;
    depth = depthOf(body[at]);
    if (isInChain || isStatement(body[at])) found.push(at);
    isInChain &&= /^\s*[{}]/.test(body[at]);
  }
  return found;
}

/** The statements of its block that must run after this one.
 * @type {(body: string[], index: number) => number[]} */
function linesAfter(body, index) {
  const found = [];
  for (let at = index + 1; !WAY_OUT.test(body[at - 1]) && depthOf(body[at] ?? "") >= depthOf(body[index]); at++) {
    if (depthOf(body[at]) === depthOf(body[index]) && isStatement(body[at])) found.push(at);
  }
  return found;
}

/** Positions in the file.
 * @type {(port: Port, item: Item, rows: Row[], hasRun: (address: number) => boolean) => Set<number>} */
export function linesThatRan(port, { name, file, first, last }, rows, hasRun) {
  const start = file.lines.findIndex((line, index) => index >= first && /^(pub fn|\)).*{$/.test(line)) + 1;
  const body = start > last ? [] : file.lines.slice(start, last);
  const { address } = port.facts.functions[port.ids.get(name) ?? -1];
  const sure = body.length && hasRun(address) ? [0] : [];
  for (const [pattern, witnesses] of witnessesIn(port, rows)) {
    const matches = body.flatMap((line, index) => (new RegExp(pattern).test(line) ? [index] : []));
    for (const [sites, lines] of byNumber(rows, body, witnesses, matches)) {
      // A branch that ran may not have been taken.
      const haveRun = sites.every((site) => !site.text.startsWith("B") && hasRun(site.address));
      if (haveRun && lines.length <= sites.length) sure.push(...lines);
    }
  }
  const reached = sure.flatMap((index) => [index, ...linesBefore(body, index)]);
  return new Set([...reached, ...reached.flatMap((index) => linesAfter(body, index))].map((index) => start + index));
}
