// A page that plays: its own game, or any that is dropped on it.

import { byId, setText } from "./dom.js";
import { startEngine, unpack } from "./engine.js";
import { contentsOf, offerFiles, onFiles } from "./files.js";
import { offerKeys } from "./keys.js";
import { Live } from "./live.js";
import { offerMenu } from "./menu.js";
import { announce, attempt, notify } from "./notices.js";
import { startSound } from "./sound.js";
import { Sticks } from "./sticks.js";

const KEYBOARD_GREETING = "Arrows move, and Space fires. Right Ctrl is the space bar. Alt+H shows all keys.";
const INVITATION =
  "A program, disk, tape or cartridge, or a zip of those. It plays here, and does not leave your computer.";

/** `show` is called with each game that starts.
 * @type {(data: GameData | EmptyData, show: (game: Live) => void) => Promise<Scripting>} */
export async function play(data, show) {
  /** @type {Live | undefined} */
  let game;
  const ask = await startEngine(data.module, (why) => {
    game = undefined;
    document.onkeydown = document.onkeyup = onblur = null;
    announce("The game has stopped", `${why}. Slots and saves are kept; reload the page to go on.`);
  });
  const sticks = new Sticks(() => game?.pause(!game.isPaused));
  /** @type {ReturnType<typeof startSound> | undefined} */
  let speak;

  /** @type {(opening: Opening, sources: Record<string, string>, bytes?: Uint8Array) => Promise<void>} */
  async function open(opening, sources, bytes) {
    const before = game;
    before?.rest();
    game = undefined;
    game = await Live.open(ask, opening, sources, bytes).catch((error) => {
      game = before;
      throw error;
    });
    if (data.kind === "game") game.facts.title = data.title ?? game.facts.title;
    speak ??= startSound(game.status.sample_rate);
    for (const offer of [offerKeys, offerMenu, offerFiles, show]) offer(game);
    byId("screen").focus();
    if (!document.body.classList.contains("is-inside") && matchMedia("(hover: hover)").matches)
      notify(KEYBOARD_GREETING);
  }

  /** @type {(files: File[]) => Promise<void>} */
  async function take(files) {
    const [{ name }] = files;
    const bytes = await contentsOf(files);
    if (game && files.length === 1 && ask("import", { name }, bytes).value) return game.update();
    if (data.kind === "game") throw new Error(`${name}: this page takes one state, recording or save of its own game`);
    return open({ files: files.map((file) => [file.name, file.size]), known_games: data.known_games }, {}, bytes);
  }

  /** @type {FrameRequestCallback} */
  function animate(now) {
    requestAnimationFrame(animate);
    if (!game || document.hidden || document.querySelector("dialog[open]")) return;
    const samples = game.tick(now, sticks.poll());
    if (!samples) return;
    sticks.forgetTaps();
    speak?.(samples);
  }

  if (data.kind === "game") {
    await open({ mods: data.mods }, await unpack(data.sources).json());
  } else {
    announce("Drop a Commodore 64 game here", INVITATION);
    byId("choose-game").hidden = false;
    setText(byId("open-note"), "Another game, or a state, a recording or a save. You can also drop it on the page.");
  }
  onFiles((files) => attempt(() => take(files)));
  document.onvisibilitychange = onpagehide = () => game?.rest();
  onfocus = () => game?.restock();
  requestAnimationFrame(animate);

  /** @type {() => Live} */
  const running = () => {
    if (!game) throw new Error("no game is running");
    return game;
  };
  return {
    async replay(script, frames) {
      const { value } = running().ask("replay", { frames }, new TextEncoder().encode(script));
      running().update();
      return value;
    },
    pause: (on = true) => running().pause(on),
    status: () => ({
      frames: running().status.frame,
      paused: running().isPaused,
      dropped: running().statistics.dropped,
      due: running().statistics.frames,
    }),
    ram: () => running().ask("inside.memory", {}).bytes,
  };
}
