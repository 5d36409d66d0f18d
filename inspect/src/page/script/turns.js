// From the lines of single frames to actors' turns and decisions.

/** How many frames an actor's last turn stays on show. */
const MEMORY = 8;

/** @type {(actor: Actor) => string} */
export const nameOf = ({ group, actor }) => `${group} ${actor}`;

/** A turn that crossed a frame's end, as a whole.
 * @type {(start: Line, rest: Line) => Line} */
function joined(start, rest) {
  const ends = Object.entries(rest.changes).map(([name, [before, after]]) => [
    name,
    [start.changes[name]?.[0] ?? before, after],
  ]);
  return {
    ...rest,
    position: start.position,
    why: [...start.why, ...rest.why],
    routines: [...new Set([...start.routines, ...rest.routines])],
    changes: { ...start.changes, ...Object.fromEntries(ends) },
  };
}

/** Each actor's turns, oldest first.
 * @type {(frames: Frame[]) => Map<string, Line[]>} */
function turnsIn(frames) {
  /** @type {Map<string, Line[]>} */
  const byActor = new Map();
  for (const line of frames.flatMap((frame) => frame.lines)) {
    const turns = byActor.get(nameOf(line)) ?? [];
    const start = line.resumed && turns.at(-1)?.frame === line.frame - 1 ? turns.pop() : undefined;
    turns.push(start ? joined(start, line) : line);
    byActor.set(nameOf(line), turns);
  }
  return byActor;
}

/** Each actor's latest turn that is wanted, so that the frames between passes are not blank.
 * @type {(frames: Frame[], isWanted: (turn: Line) => boolean) => Line[]} */
export function latestTurns(frames, isWanted) {
  const latest = [...turnsIn(frames.slice(-MEMORY - 1)).values()].flatMap((turns) => turns.filter(isWanted).slice(-1));
  return latest.sort((a, b) => a.group.localeCompare(b.group) || a.actor - b.actor);
}

/** The reasons of an actor's turns that, numbers aside, neither of its two turns before had.
 * Two, since other code may change an actor between its own turns.
 * @type {(frames: Frame[], actor: string) => Decision[]} */
export function decisionsOf(frames, actor) {
  const gist = (/** @type {Reason} */ { sentence }) => sentence.replace(/\d+/g, "");
  const own = frames.map((frame) => ({ ...frame, lines: frame.lines.filter((line) => nameOf(line) === actor) }));
  const turns = (turnsIn(own).get(actor) ?? []).filter((turn) => turn.why.length);
  return turns.flatMap(({ frame, why }, index) => {
    const known = new Set(turns.slice(Math.max(0, index - 2), index).flatMap((turn) => turn.why.map(gist)));
    const news = why.filter((reason) => !known.has(gist(reason)));
    return news.length ? [{ frame, text: news.map((reason) => reason.sentence).join("; ") }] : [];
  });
}
