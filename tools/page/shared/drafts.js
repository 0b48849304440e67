// What has been typed in a view is kept in the browser, so that an example, Clear, a link or a
// reload loses nothing. A draft is one spell of typing, from one replacement of the input to the next.

import { button, fill, make } from "./dom.js";

/**
 * @typedef {import("../address.js").Fields} Fields
 * @typedef {{id: number, fields: Fields}} Draft
 * @typedef {{id: number, opened: string}} Spell the draft in hand, and the input that it set out from
 */

const MOST_DRAFTS = 5;

/**
 * A value in one of the browser's stores. Where that is shut or full, it lasts as long as the page.
 * @template T
 */
export class Kept {
  #store;
  #key;
  #value;
  #isStored = true;

  /**
   * @param {"localStorage" | "sessionStorage"} store
   * @param {string} name
   * @param {T} value at first
   */
  constructor(store, name, value) {
    this.#store = store;
    this.#key = `pzlsat 1 ${name}`;
    this.#value = value;
  }

  /** @returns {T} */
  get value() {
    try {
      const text = this.#isStored && window[this.#store].getItem(this.#key);
      return text ? JSON.parse(text) : this.#value;
    } catch {
      return this.#value;
    }
  }

  set value(value) {
    this.#value = value;
    try {
      window[this.#store].setItem(this.#key, JSON.stringify(value));
      this.#isStored = true;
    } catch {
      this.#isStored = false;
    }
  }
}

/** @param {Fields} fields */
function preview(fields) {
  const text = fields.map(([, value]) => value).join(" · ");
  return (
    text
      .replace(/^\s*puzzle \w+/, "")
      .trim()
      .replace(/\s+/g, " ")
      .slice(0, 80) || text
  );
}

export class Drafts {
  element = make("p", "drafts");
  /** @type {Kept<Draft[]>} the latest first */
  #all;
  /** @type {Kept<Spell | null>} this tab's own */
  #spell;
  #interrupted;
  #opened = "[]";
  #restore;

  /**
   * @param {string} view
   * @param {(fields: Fields) => void} restore puts a draft in place of the input
   */
  constructor(view, restore) {
    this.#all = new Kept("localStorage", `drafts ${view}`, /** @type {Draft[]} */ ([]));
    this.#spell = new Kept("sessionStorage", `typing ${view}`, /** @type {Spell | null} */ (null));
    this.#interrupted = this.#spell.value;
    this.#restore = restore;
  }

  /** @param {Fields} fields the input, which the user has just changed */
  typed(fields) {
    const id = this.#spell.value?.id ?? Math.random();
    const text = JSON.stringify(fields);
    const others = this.#all.value.filter(
      (draft) => draft.id !== id && JSON.stringify(draft.fields) !== text,
    );
    this.#all.value = fields.length ? [{ id, fields }, ...others].slice(0, MOST_DRAFTS) : others;
    this.#takeUp(id);
  }

  /**
   * @param {Fields} fields of an address that the view has gone to
   * @param {boolean} isReplacement they are not what had been typed
   */
  opened(fields, isReplacement) {
    this.#opened = JSON.stringify(fields);
    if (this.#spell.value && !isReplacement) this.typed(fields);
    else this.#takeUp(undefined);
  }

  /** After a reload, the draft that was in hand, unless the address has changed since. */
  resume() {
    const spell = this.#interrupted;
    const draft = this.#all.value.find(({ id }) => id === spell?.id);
    if (!draft || !["[]", spell?.opened].includes(this.#opened)) return undefined;
    this.#takeUp(draft.id);
    return JSON.stringify(draft.fields) === this.#opened ? undefined : draft.fields;
  }

  /** @param {number | undefined} inHand */
  #takeUp(inHand) {
    this.#spell.value = inHand === undefined ? null : { id: inHand, opened: this.#opened };
    const earlier = this.#all.value.filter(({ id }) => id !== inHand);
    const chips = earlier.map(({ id, fields }) => {
      const bringBack = () => {
        this.#restore(fields);
        this.#takeUp(id);
      };
      const chip = button("chip", bringBack, preview(fields));
      chip.ariaLabel = `Bring back the draft: ${chip.textContent}`;
      return chip;
    });
    const forget = () => {
      this.#all.value = this.#all.value.filter(({ id }) => id === inHand);
      this.#takeUp(inHand);
    };
    const label = make("span", "faint", "Bring back a draft");
    fill(this.element, label, ...chips, button("link", forget, "Forget them"));
    this.element.hidden = !earlier.length;
  }
}
