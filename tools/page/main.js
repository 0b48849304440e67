// Keeps the address, the tabs and the views in step. Solving is going to an address, so reload,
// back and a copied link all take the path that the Solve button does.

import { VIEW_NAMES, readAddress, writeAddress } from "./address.js";
import { CryptarithmForm } from "./cryptarithm/cryptarithm.js";
import { find } from "./shared/dom.js";
import { FileForm } from "./file/file.js";
import { ParlorForm } from "./parlor/parlor.js";

const notice = find(document, "#notice", HTMLElement);
const forms = {
  parlor: new ParlorForm(go),
  cryptarithm: new CryptarithmForm(go),
  editor: new FileForm(go),
};

/**
 * A tab leads to the address that its view last had.
 * @param {string} name
 */
function tabOf(name) {
  return find(document, `#${name}-tab`, HTMLAnchorElement);
}

/** @param {import("./address.js").ViewName} shown */
function reveal(shown) {
  for (const name of VIEW_NAMES) {
    forms[name].view.element.hidden = name !== shown;
    tabOf(name).setAttribute("aria-current", name === shown ? "page" : "false");
  }
  document.title = `${tabOf(shown).textContent} – pzlsat`;
}

/** @param {import("./address.js").Address} address */
function load(address) {
  tabOf(address.view).href = writeAddress(address);
  forms[address.view].view.open(address.fields);
}

/** @param {import("./address.js").Address} address */
function go(address) {
  const hash = writeAddress(address);
  if (hash !== location.hash) history.pushState(null, "", location.pathname + hash);
  notice.hidden = true;
  reveal(address.view);
  load(address);
}

// A view that is already at the address is left alone, with whatever has been typed since.
function follow() {
  const address = readAddress(location.hash);
  notice.hidden = typeof address !== "string";
  if (typeof address === "string") {
    notice.textContent = address;
    reveal("parlor");
    return;
  }
  reveal(address.view);
  if (tabOf(address.view).hash !== writeAddress(address)) load(address);
}

for (const view of VIEW_NAMES) load({ view, fields: [] });
addEventListener("hashchange", follow);
follow();

// A link of the older tool also works with this server's address in place of its own.
if (location.search && !location.hash) forms.parlor.import(location.href);
