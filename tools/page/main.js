// Keeps the address, the tabs and the views in step. Solving is going to an address, so reload,
// back and a copied link all take the path that the Solve button does.

import { VIEW_NAMES, hashIn, readAddress, writeAddress } from "./address.js";
import { CryptarithmForm } from "./cryptarithm/cryptarithm.js";
import { FileForm } from "./file/file.js";
import { ParlorForm } from "./parlor/parlor.js";
import { find } from "./shared/dom.js";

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

/**
 * @param {import("./address.js").Address} address
 * @param {import("./engine/api.js").Caveats} [caveats]
 */
function load(address, caveats) {
  tabOf(address.view).href = writeAddress(address);
  forms[address.view].view.open(address.fields, caveats);
}

/** @type {import("./shared/view.js").Go} */
function go(address, caveats) {
  const hash = writeAddress(address);
  history[hash === location.hash ? "replaceState" : "pushState"](
    caveats,
    "",
    location.pathname + hash,
  );
  notice.hidden = true;
  reveal(address.view);
  load(address, caveats);
}

// A view that is already at the address is left alone, with whatever has been typed since.
function follow() {
  const address = readAddress(location.hash);
  notice.hidden = typeof address !== "string";
  if (typeof address === "string") {
    notice.textContent = address;
    reveal("parlor");
    notice.scrollIntoView({ block: "nearest" });
    return;
  }
  reveal(address.view);
  if (tabOf(address.view).hash !== writeAddress(address)) load(address, history.state ?? undefined);
}

// A link to this page opens, into whatever field it is pasted.
document.addEventListener(
  "paste",
  (event) => {
    const address = readAddress(hashIn(event.clipboardData?.getData("text") ?? "") ?? "");
    if (typeof address === "string" || !address.fields.length) return;
    event.preventDefault();
    event.stopPropagation();
    go(address);
  },
  { capture: true },
);

for (const view of VIEW_NAMES) load({ view, fields: [] });
addEventListener("hashchange", follow);
follow();
for (const view of VIEW_NAMES) forms[view].view.resume();

// A link of the older tool also works with this page's address in place of its own. Other queries,
// such as those that sites add to the links that they show, mean nothing.
if (/[?&](data|\w+Count|\w+_s\d_\w+)=/.test(location.search) && !location.hash)
  forms.parlor.import(location.href);
