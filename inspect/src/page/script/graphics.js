// The view of the graphics: the sprites and characters on show, and the cast.

import { all, byId, element, hex, sync } from "./dom.js";
import { paint } from "./picture.js";
import { link } from "./place.js";
/** @import { Port } from "./port.js" */

const CLEAR = 255;

/** @type {(port: Port, member: Member) => HTMLElement} */
function castEntry(port, { name, routine, first_round, count, sprite }) {
  const pixels = [...sprite.join("")].map((digit) => (digit === "." ? CLEAR : parseInt(digit, 16)));
  const rounds =
    count === null ? [] : [element("small", "", count ? `${count}, from round ${first_round}` : "in no round")];
  const facts = element(
    "div",
    "",
    element("b", "", name),
    ...(routine ? [element("p", "links", port.linkTo(routine))] : []),
    ...rounds,
  );
  return element("li", "card", paint(element("canvas", ""), sprite[0].length, pixels, port.facts.palette), facts);
}

/** @type {(source: Source, port: Port) => View} */
export function graphicsView(source, port) {
  /** @type {(shown: Shown) => HTMLElement} */
  const tile = ({ address }) =>
    element("li", "", element("canvas", ""), link({ view: "memory", name: hex(address) }, "", hex(address)));
  return () => {
    const cast = source.cast();
    byId("cast-section").hidden = !cast.length;
    sync(byId("cast"), cast, (member) => castEntry(port, member));
    if (!source.live) return;
    const { value, bytes } = source.live.ask("inside.graphics", {});
    for (const kind of ["sprite", "charset"]) {
      const images = value.filter((each) => each.kind === kind);
      sync(byId(`${kind}s`), images, tile, ({ address }) => `${address}`).forEach((item, index) => {
        const { width, pixels } = images[index];
        paint(
          /** @type {HTMLCanvasElement} */ (all("canvas", item)[0]),
          width,
          bytes.subarray(pixels.start, pixels.end),
          port.facts.palette,
        );
      });
    }
  };
}
