// Slots, downloads, and files that the visitor brings.

import { button, byId, element, field, setText } from "./dom.js";
/** @import { Live } from "./live.js" */

const SLOTS = 9;
/** As much as an archive or a state may have. */
const MOST_MEBIBYTES = 64;
const KEPT_NOTE = "They are kept in this browser, and are the same files as on the desktop.";

/** @type {(name: string, contents: BlobPart) => void} */
function download(name, contents) {
  const anchor = element("a", "");
  anchor.download = name;
  anchor.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** @type {(game: Live) => void} */
export function downloadScreenshot(game) {
  const name = `${game.facts.title}-${game.status.frame}.png`;
  game.canvas.toBlob((png) => png && download(name, png));
}

/** @type {(game: Live) => void} */
function listFiles(game) {
  const names = game.ask("play.files", {}).value;
  /** @type {(name: string, as?: string) => () => void} */
  const downloader =
    (name, as = name) =>
    () =>
      download(as, game.ask("play.file", { name }).bytes);
  /** @type {(slot: number) => HTMLElement} */
  const row = (slot) => {
    const name = `slot-${slot}.state`;
    /** @type {(action: string) => () => void} */
    const doing = (action) => () => {
      /** @type {HTMLDialogElement} */ (byId("files")).close();
      game.act(`slot ${slot}`);
      game.act(action);
    };
    const buttons = [
      button("Save", doing("save")),
      button("Load", doing("load")),
      button("Download", downloader(name, `${game.facts.title}-${name}`)),
    ];
    buttons.forEach((each, index) => {
      each.ariaLabel = `${each.textContent} slot ${slot}`;
      each.disabled = index > 0 && !names.includes(name);
    });
    const time = game.shelf.times.get(name);
    const when = time ? new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) : "empty";
    return element("li", "", element("span", "", `Slot ${slot}`, element("small", "", when)), ...buttons);
  };
  // One empty slot after the last that is in use is enough.
  const slots = Array.from({ length: SLOTS }, (_, index) => index + 1);
  const lastUsed = slots.findLast((slot) => names.includes(`slot-${slot}.state`)) ?? 0;
  byId("slots").replaceChildren(...slots.slice(0, Math.max(3, lastUsed + 1)).map(row));
  const saves = names.filter((name) => !name.startsWith("slot-"));
  byId("saves").replaceChildren(...saves.map((name) => button(name, downloader(name))));
  byId("saves-section").hidden = !saves.length;
  setText(byId("storage-note"), game.shelf.refusal || KEPT_NOTE);
}

/** @type {(game: Live) => void} */
export function offerFiles(game) {
  const { title } = game.facts;
  byId("open-files").onclick = () => {
    game.rest();
    listFiles(game);
    /** @type {HTMLDialogElement} */ (byId("files")).showModal();
  };
  byId("get-state").onclick = () => download(`${title}-${game.status.frame}.state`, game.ask("play.state", {}).bytes);
  byId("get-recording").onclick = () => download(`${title}.input`, game.ask("play.recording", {}).value);
  byId("get-screenshot").onclick = () => downloadScreenshot(game);
}

/** @type {(files: File[]) => Promise<Uint8Array>} */
export async function contentsOf(files) {
  const whole = new Blob(files);
  if (whole.size > MOST_MEBIBYTES << 20)
    throw new Error(`${files[0].name}: it is larger than the limit of ${MOST_MEBIBYTES} MiB`);
  return new Uint8Array(await whole.arrayBuffer());
}

/** Passes on the files that are dropped or chosen, in the order of their names.
 * @type {(take: (files: File[]) => void) => void} */
export function onFiles(take) {
  /** @type {(list: FileList | null | undefined) => void} */
  const pass = (list) => {
    const files = [...(list ?? [])].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    /** @type {HTMLDialogElement} */ (byId("files")).close();
    if (files.length) take(files);
  };
  const chooser = field("chooser");
  byId("open-file").onclick = byId("choose-game").onclick = () => chooser.click();
  chooser.onchange = () => {
    pass(chooser.files);
    chooser.value = "";
  };
  document.ondragover =
    document.ondragleave =
    document.ondrop =
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("is-dropping", event.type === "dragover");
        if (event.type === "drop") pass(event.dataTransfer.files);
      };
}
