// The shapes of what Rust gives the page, and of what its modules give each other.

type Child = Node | string;
/** Brings a part of the page up to date. */
type View = () => void;
/** What follows `#` in the URL. */
type Place = Partial<
  Record<
    | "view"
    | "round"
    | "player"
    | "frame"
    | "actor"
    | "routine"
    | "file"
    | "line"
    | "pc"
    | "search"
    | "name"
    | "address",
    string
  >
>;

// `inspect/src/explain`

interface Actor {
  group: string;
  actor: number;
}
interface Mark extends Actor {
  middle: [number, number];
}
interface Reason {
  sentence: string;
  condition: string | null;
}
interface Line extends Actor {
  frame: number;
  kind: string | null;
  position: [number, number] | null;
  resumed: boolean;
  routines: string[];
  why: Reason[];
  changes: Record<string, [number, number]>;
}
interface Member {
  name: string;
  routine: string | null;
  first_round: number | null;
  count: number | null;
  sprite: string[];
}

// `inspect/src/page`

interface Variable {
  name: string;
  address: number;
  size: number;
}
interface Facts {
  title: string;
  mods: string[];
  palette: number[][];
  functions: { name: string; address: number; spans: [number, number][]; is_edited: boolean }[];
  labels: Record<string, string>;
  variables: Variable[];
  has_actors: boolean;
  rounds: string[];
}
interface Display {
  width: number;
  height: number;
  pixel_aspect: number;
  frames_a_second: number;
}
interface Row {
  address: number;
  text: string;
  target: number | null;
  operand: number | null;
}
interface Ran {
  functions: number[];
  spans: [number, number][];
}
interface Frame {
  frame: number;
  starts_pass: boolean;
  lines: Line[];
  marks: Mark[];
  ran: Ran;
}
interface RecordedData {
  kind: "recorded";
  facts: Facts;
  screen: Display;
  round: string | null;
  cast: Member[];
  sources: Record<string, string>;
  listings: Row[][];
  frames: (Frame & { picture: string })[];
}

// `recomp/src/commands/export.rs`

interface GameData {
  kind: "game";
  title: string | null;
  mods: string[];
  module: string;
  sources: string;
}
interface EmptyData {
  kind: "empty";
  known_games: unknown[];
  module: string;
}

// `player/src/web`

interface Exports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  main(argc: number, argv: number): number;
  ferric64_inbox(length: number): number;
  ferric64_ask(jsonLength: number): void;
}
interface Opening {
  mods?: string[];
  files?: [string, number][];
  known_games?: unknown[];
}
interface Status {
  frame: number;
  earliest: number;
  screen: Display;
  sample_rate: number;
  is_paused: boolean;
  is_muted: boolean;
  is_loading: boolean;
  has_unstored: boolean;
  disks: number;
  lines: string[];
  notice: string | null;
  warnings: string[];
}
interface Write {
  frame: number;
  access: "write" | "poke";
  pc: number;
  routine: string | null;
  old: number;
  new: number;
  stack: string[];
  why: string[];
}
type Clue = { value: number } | { change: string } | { anew: Nothing };
interface Candidate {
  address: number;
  form: string;
  value: number | null;
}
interface Shown {
  kind: string;
  address: number;
  width: number;
  pixels: { start: number; end: number };
}
type Nothing = Record<string, never>;

/** Each request's fields, and the value of its answer. */
interface Requests {
  open: [Opening, string];
  stock: [{ name: string }, null];
  start: [Nothing, Facts];
  replay: [{ frames: number }, object];
  import: [{ name: string }, boolean];
  "play.tick": [{ milliseconds: number; sticks: [number, number] }, number];
  "play.key": [{ code: string; is_down: boolean }, { is_bound: boolean; action: string | null }];
  "play.release_keys": [Nothing, null];
  "play.act": [{ action: string }, null];
  "play.pause": [{ on: boolean }, null];
  "play.go_to": [{ frame: number }, null];
  "play.status": [Nothing, Status];
  "play.picture": [Nothing, null];
  "play.help": [Nothing, [string, string][]];
  "play.state": [Nothing, null];
  "play.recording": [Nothing, string];
  "play.flush": [Nothing, null];
  "play.unstored": [Nothing, string | null];
  "play.files": [Nothing, string[]];
  "play.file": [{ name: string }, string];
  "inside.round": [{ round: string; habit: string }, null];
  "inside.frames": [Nothing, { from: number; frames: Frame[] }];
  "inside.listing": [{ function: number }, Row[]];
  "inside.disassembly": [{ address: number | null }, Row[]];
  "inside.memory": [Nothing, null];
  "inside.cast": [Nothing, Member[]];
  "inside.graphics": [Nothing, Shown[]];
  "inside.clue": [Clue, null];
  "inside.found": [Nothing, { clues: number; count: number; best: Candidate[] }];
  "inside.last_write": [
    { address: number; before: number },
    { write: Write | null; change: Write | null; from: number },
  ];
  "inside.freeze": [{ address: number; value: number | null }, null];
  "inside.frozen": [Nothing, [number, number][]];
}

/** Throws if the request is refused. */
type Ask = <Name extends keyof Requests>(
  name: Name,
  fields: Requests[Name][0],
  bytes?: Uint8Array,
) => { value: Requests[Name][1]; bytes: Uint8Array<ArrayBuffer> };

// The script's own

/** Frames to look into: a running game's, or recorded ones. */
interface Source {
  readonly facts: Facts;
  readonly screen: Display;
  /** Rust, by its path in the crate. */
  readonly sources: Record<string, string>;
  readonly round: string | null;
  /** The frame on show, and the ends of the scrubber. */
  readonly frame: number;
  readonly first: number;
  readonly last: number;
  readonly isPaused: boolean;
  readonly live: import("./live.js").Live | undefined;
  onChange: () => void;
  pause(on: boolean): void;
  /** Pauses there, or as near as it can get. */
  goTo(frame: number): void;
  /** Oldest first, up to the one on show. */
  frames(): Frame[];
  listing(id: number): Row[];
  cast(): Member[];
}
interface Decision {
  frame: number;
  text: string;
}
interface SourceFile {
  path: string;
  lines: string[];
}
/** A function in a file, and all that its body names. */
interface Item {
  name: string;
  file: SourceFile;
  first: number;
  last: number;
  words: Set<string>;
}
interface StoredFile {
  name: string;
  bytes: Uint8Array;
  time: number;
}

/** See `docs/web.md`. */
interface Scripting {
  replay(script: string, frames: number): Promise<object>;
  pause(on?: boolean): void;
  status(): { frames: number; paused: boolean; due: number; dropped: number };
  ram(): Uint8Array;
}
interface Window {
  ferric64: Promise<Scripting>;
}

// What an AudioWorklet has, and TypeScript's libraries lack

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
