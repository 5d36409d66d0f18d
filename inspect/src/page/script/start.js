// Starts the kind of page that the data is for.

import { byId } from "./dom.js";
import { present } from "./inside.js";
import { announce, messageOf } from "./notices.js";
import { play } from "./play.js";
import { Recorded } from "./recorded.js";

/** @type {RecordedData | GameData | EmptyData} */
const pageData = JSON.parse(byId("data").textContent);

if (pageData.kind === "recorded") {
  present(new Recorded(pageData));
} else {
  window.ferric64 = play(pageData, present);
  window.ferric64.catch((error) => announce("The game cannot start", messageOf(error)));
}
