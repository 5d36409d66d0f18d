// Rust and 6502 as coloured, linked lines.

import { element, hex } from "./dom.js";
import { link } from "./place.js";
import { inCode } from "./port.js";
/** @import { Port } from "./port.js" */

const KEYWORD =
  /^(pub|fn|let|mut|if|else|loop|while|for|in|match|break|continue|return|const|use|mod|as|impl|struct|enum|true|false)$/;

/** @type {(port: Port, text: string) => Child[]} */
function commentParts(port, text) {
  return text.split(/(\[`\w+`]|`[^`]+`)/).map((part, index) => {
    const name = part.replace(/^\[?`|`]?$/g, "");
    return index % 2 ? element("code", "", port.linkTo(name)) : part;
  });
}

/** Documentation flows as text, so that it fits any width.
 * @type {(port: Port, line: string) => HTMLElement} */
function proseLine(port, line) {
  const text = line.slice("///".length).trim();
  const kind = text ? (/^[-*|] /.test(text) ? "entry" : "") : "gap";
  return element("div", `prose ${kind}`, ...commentParts(port, `${text} `));
}

/** @type {(port: Port, line: string) => HTMLElement} */
function rustLine(port, line) {
  if (/^\/\/[/!]/.test(line)) return proseLine(port, line);
  const tokens = line.split(/("(?:\\.|[^"])*"|\/\/.*|\w+(?:::\w+)*)/).map((token, index, parts) => {
    const last = token.replace(/.*::/, "");
    if (token.startsWith("//")) return element("span", "comment", ...commentParts(port, token));
    if (/^\d/.test(token)) return element("span", "number", token);
    if (KEYWORD.test(token)) return element("span", "keyword", token);
    if (/^[A-Z][A-Z\d_]*$/.test(last) && !token.startsWith('"')) return port.linkToDatum(token);
    const isCall =
      port.routines.has(last) &&
      parts[index + 1]?.startsWith("(") &&
      !parts[index - 1].endsWith(".") &&
      parts[index - 2] !== "fn";
    return isCall ? link(inCode({ routine: last }), "", token) : token;
  });
  return element("div", "", ...tokens);
}

/** The lines from `first` to `last`, of which `sought` counts from 1.
 * @type {(port: Port, file: SourceFile, first: number, last: number, sought: number) => HTMLElement} */
export function rustText(port, file, first, last, sought) {
  const text = element("pre", "rust");
  for (const line of file.lines.slice(first, last + 1)) text.append(rustLine(port, line));
  text.children[sought - 1 - first]?.classList.add("is-sought");
  text.ariaLabel = "Rust";
  return text;
}

/** @type {(port: Port, rows: Row[], sought: number | undefined) => HTMLElement} */
export function assemblyText(port, rows, sought) {
  /** @type {(row: Row) => Child} */
  const spelled = ({ text, target, operand }) => {
    const [before, number, after] = text.split(/(\$\w+)/);
    if (target !== null && !rows.some(({ address }) => address === target)) {
      const name = port.facts.functions.find(({ address }) => address === target)?.name;
      const canOpen = port.hasMemory || port.functionAt(target);
      return element(
        "span",
        "",
        before,
        name ? port.linkTo(name) : canOpen ? link(inCode({ pc: number }), "", number) : number,
      );
    }
    if (operand === null) return text;
    const name = port
      .nameOfByte(operand)
      .replace(/\[0]$/, "")
      .replace(/\[(\d+)]$/, "+$1");
    const shown = port.variableAt(operand) ? name : number;
    return element(
      "span",
      "",
      before,
      port.hasMemory ? link({ view: "memory", address: hex(operand) }, "datum", shown) : shown,
      after,
    );
  };
  const text = element(
    "pre",
    "assembly",
    ...rows.map((row) => {
      const line = element(
        "div",
        row.address === sought ? "is-sought" : "",
        element("span", "address", `${hex(row.address)}  `),
        spelled(row),
      );
      line.dataset.address = `${row.address}`;
      return line;
    }),
  );
  text.ariaLabel = "6502";
  return text;
}
