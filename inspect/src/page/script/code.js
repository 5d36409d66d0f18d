// The view of the port: its files, a search, and one routine with its 6502.

import { all, byId, element, field, hex, parseAddress, setText } from "./dom.js";
import { linesThatRan } from "./inference.js";
import { assemblyText, rustText } from "./listing.js";
import { goBack, link, note, place } from "./place.js";
import { inCode } from "./port.js";
/** @import { Port } from "./port.js" */

const MOST_HITS = 200;

/** @type {(path: string) => string} */
const shortPath = (path) => path.replace(/^src\/game\//, "");

/** @type {(port: Port) => Child[]} */
function fileIndex(port) {
  const sections = port.files.map((file) => {
    const routines = [...port.routines.values()].filter((item) => item.file === file);
    const about = element("small", "", /^\/\/! (.*)/.exec(file.lines[0])?.[1] ?? "");
    const heading = element("h2", "", link(inCode({ file: file.path }), "", shortPath(file.path)), about);
    return element("section", "file", heading, element("p", "links", ...routines.map(({ name }) => port.linkTo(name))));
  });
  return [
    element(
      "p",
      "hint",
      `The game as Rust, in ${port.routines.size} functions. Those that `,
      element("span", "key", "ran in this frame"),
      " are marked.",
    ),
    ...sections,
  ];
}

/** @type {(port: Port, query: string) => Child[]} */
function searchResults(port, query) {
  const wanted = query.trim().toLowerCase();
  const address = /^(\$|0x)/.test(wanted) ? parseAddress(wanted) : undefined;
  const names = [...port.routines.keys()]
    .filter((name) => name.includes(wanted.replaceAll(" ", "_")))
    .sort((a, b) => a.length - b.length)
    .map((name) => port.linkTo(name));
  if (address !== undefined && (port.hasMemory || port.functionAt(address)))
    names.unshift(link(inCode({ pc: hex(address) }), "", `the code at ${hex(address)}`));
  const hits = port.files.flatMap((file) =>
    file.lines.flatMap((text, index) => (text.toLowerCase().includes(wanted) ? [{ file, text, index }] : [])),
  );
  const isComment = (/** @type {{text: string}} */ { text }) => Number(text.trimStart().startsWith("//"));
  hits.sort((a, b) => isComment(a) - isComment(b));
  const rows = hits.slice(0, MOST_HITS).map(({ file, text, index }) => {
    const item = [...port.routines.values()].find(
      (each) => each.file === file && each.first <= index && index <= each.last,
    );
    const target = inCode({ line: `${index + 1}`, ...(item ? { routine: item.name } : { file: file.path }) });
    const where = `${shortPath(file.path)}:${index + 1} ${item?.name ?? ""}`;
    return element("li", "", link(target, "", element("code", "", text.trim()), element("small", "", where)));
  });
  const count =
    hits.length > MOST_HITS
      ? `The first ${MOST_HITS} of ${hits.length} lines`
      : `${hits.length} ${hits.length === 1 ? "line" : "lines"}`;
  return [
    element("section", "file", element("p", "links", ...names)),
    element("h2", "", count),
    element("ol", "list hits", ...rows),
  ];
}

/** @type {(source: Source, port: Port, item: Item, sought: number | undefined) => Child[]} */
function routinePage(source, port, { name, file, first, last }, sought) {
  const id = port.ids.get(name) ?? -1;
  const { address, is_edited } = port.facts.functions[id];
  const where = element(
    "small",
    "",
    `${hex(address)} in `,
    link(inCode({ file: file.path, line: `${first + 1}` }), "", shortPath(file.path)),
  );
  const users = port.usersOf(name);
  const page = element(
    "article",
    "routine",
    element("h3", "", name, where, element("small", "verdict")),
    element(
      "p",
      "hint",
      is_edited
        ? "This function was edited, and runs in place of the 6502's routine."
        : "Marked are the instructions that ran, and the Rust that must have run with them.",
    ),
    element(
      "div",
      "texts",
      rustText(port, file, first, last, Number(place.line)),
      assemblyText(port, source.listing(id), sought),
    ),
    element("p", "links", ...(users.length ? [element("small", "", "Called by"), ...users] : [])),
  );
  page.dataset.routine = `${id}`;
  return [page];
}

/** What the place asks for.
 * @type {(source: Source, port: Port) => Child[]} */
function codePage(source, port) {
  const address = parseAddress(place.pc ?? "");
  const holder = address === undefined ? undefined : port.functionAt(address, source.frames().at(-1)?.ran.functions);
  const item = port.routineCalled(holder?.name ?? place.routine ?? "");
  if (item)
    return routinePage(
      source,
      port,
      item,
      address ?? (item.name === place.routine ? undefined : port.labels.get(place.routine ?? "")),
    );
  const file = port.files.find(({ path }) => path === place.file);
  if (file) {
    return [
      element(
        "article",
        "routine",
        element("h3", "", shortPath(file.path)),
        element("div", "texts", rustText(port, file, 0, file.lines.length - 1, Number(place.line))),
      ),
    ];
  }
  if (address === undefined && place.search?.trim()) return searchResults(port, place.search);
  if (!source.live || (address === undefined && port.files.length)) return fileIndex(port);
  const rows = source.live.ask("inside.disassembly", { address: address ?? null }).value;
  return [
    element("p", "hint", "No function of a port has this code, so this is memory as the CPU sees it."),
    element("div", "texts", assemblyText(port, rows, address)),
  ];
}

/** @type {(source: Source, port: Port) => void} */
function markWhatRan(source, port) {
  const ran = source.frames().at(-1)?.ran;
  const [body, functions] = [byId("code-body"), new Set(ran?.functions)];
  for (const each of all("[data-function]:not(pre *)", body))
    each.classList.toggle("has-run", functions.has(Number(each.dataset.function)));
  const id = Number(all("[data-routine]", body)[0]?.dataset.routine ?? -1);
  const hasRun = id < 0 || functions.has(id);
  const isMarked = (/** @type {number} */ address) =>
    hasRun && Boolean(ran?.spans.some(([first, last]) => first <= address && address <= last));
  for (const line of all("[data-address]", body))
    line.classList.toggle("has-run", isMarked(Number(line.dataset.address)));
  const item =
    id < 0 || port.facts.functions[id].is_edited ? undefined : port.routines.get(port.facts.functions[id].name);
  if (item) {
    const lines = linesThatRan(port, item, source.listing(id), isMarked);
    all(".rust > div", body).forEach((line, index) => line.classList.toggle("has-run", lines.has(item.first + index)));
  }
  for (const verdict of all(".verdict", body)) {
    setText(verdict, hasRun ? "ran in this frame" : "did not run in this frame");
    verdict.classList.toggle("key", hasRun);
  }
}

/** @type {(source: Source, port: Port) => View} */
export function codeView(source, port) {
  const [view, search] = [byId("code"), field("code-search")];
  /** How far each page was scrolled, for the way back.
   * @type {Map<string, number>} */
  const scrolled = new Map();
  let shown = "";

  /** @type {View} */
  function refresh() {
    const wanted = JSON.stringify(
      [place.routine, place.file, place.line, place.pc, place.search].map((part) => part ?? ""),
    );
    if (wanted !== shown) {
      scrolled.set(shown, view.scrollTop);
      const hadFocus = byId("code-body").contains(document.activeElement);
      byId("code-body").replaceChildren(...codePage(source, port));
      const isOpen = Boolean(place.routine || place.file || place.pc);
      byId("code-back").hidden = !isOpen;
      byId("ran-field").hidden = isOpen || Boolean(place.search) || !port.files.length;
      if (search.value !== (place.search ?? "")) search.value = place.search ?? "";
      view.scrollTop = scrolled.get(wanted) ?? 0;
      if (!scrolled.has(wanted)) view.querySelector(".is-sought")?.scrollIntoView({ block: "center" });
      if (hadFocus) byId(isOpen ? "code-back" : "code-search").focus({ preventScroll: true });
      shown = wanted;
    }
    view.classList.toggle("only-ran", field("only-ran").checked && !place.search);
    markWhatRan(source, port);
  }

  search.oninput = () => {
    note(inCode({ search: search.value }));
    refresh();
  };
  search.onkeydown = (event) => {
    const [first] = event.key === "Enter" && search.value ? all("a", byId("code-body")) : [];
    if (!first) return;
    event.preventDefault();
    first.focus();
    first.click();
  };
  byId("only-ran").onchange = refresh;
  byId("code-back").onclick = () => goBack(inCode({}));
  return refresh;
}
