// Sound, which a browser allows only after the visitor's first gesture.

import { byId } from "./dom.js";
import { messageOf, warn } from "./notices.js";

/** Returns the function that plays samples of this rate.
 * @type {(sampleRate: number) => (samples: Int16Array<ArrayBuffer>) => void} */
export function startSound(sampleRate) {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {AudioWorkletNode | undefined} */
  let speaker;
  const wake = async () => {
    // Escape and the modifiers are no gesture.
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (context) return void (context.state === "running" || context.resume());
    context = new AudioContext({ sampleRate });
    if (!isSecureContext) throw new Error("a browser gives it only to a file, or over HTTPS");
    await context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(byId("worklet").textContent)}`);
    speaker = new AudioWorkletNode(context, "speaker", { numberOfInputs: 0, outputChannelCount: [1] });
    speaker.connect(context.destination);
  };
  for (const gesture of ["keydown", "pointerup"]) {
    addEventListener(gesture, () => wake().catch((error) => warn(`There is no sound: ${messageOf(error)}`)), true);
  }
  return (samples) => {
    if (samples.length && context?.state === "running") speaker?.port.postMessage(samples, [samples.buffer]);
  };
}
