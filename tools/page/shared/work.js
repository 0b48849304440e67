// Work that may take a while. Until it is done, its place shows a sign with a Stop button.

import { Latest } from "../engine/api.js";
import { button, fill, make, sentence } from "./dom.js";

/**
 * @param {HTMLElement} place
 * @param {string} activity
 * @param {(signal: AbortSignal) => Promise<void>} work
 * @param {object} [options]
 * @param {string} [options.failure] what to say in the place, before the reason, if it is refused
 * @param {(why: import("../engine/api.js").Diagnostic) => void} [options.refused] or what to do
 * @param {number} [options.delay] milliseconds to wait first, in case it is stopped at once
 */
export async function perform(place, activity, work, { failure, refused, delay } = {}) {
  const job = new Latest();
  const stop = () => {
    job.cancel();
    sign.replaceWith(make("p", "faint stopped", "Stopped."));
  };
  const sign = make("p", "working", activity, button("chip", stop, "Stop"));
  fill(place, sign);
  refused ??= ({ message }) =>
    fill(place, make("p", "faint", sentence(failure ? `${failure}: ${message}` : message)));
  await job.run(work, refused, delay);
  sign.remove();
}

/**
 * Stops the work that is going on anywhere in an element, without a word.
 * @param {HTMLElement} parent
 */
export function stopAll(parent) {
  for (const sign of parent.querySelectorAll(".working")) sign.querySelector("button")?.click();
  for (const word of parent.querySelectorAll(".stopped")) word.remove();
}
