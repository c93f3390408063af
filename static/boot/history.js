// The tab's history: the game that a reload comes back to, and one entry for each thing that Back closes.
//
// An entry's state is { visit, game, depth }. `depth` counts what was open over the bare table, and `visit` is shared
// by the entries stacked on the same one. Entries are added as things open, never in answer to Back: Chrome would
// then skip them all.
import { foldButton, isUnfolded } from "./sheet.js";

const visit = history.state?.visit ?? Math.random();
let game = history.state?.game;
let address = location.href;
let travelling = false; // Whether this module has asked for another entry or a reload, which has not come yet.

const depth = () => history.state?.depth ?? 0;

/** Make this the game that a reload comes back to, at this address. */
export function rememberGame(id, url) {
  game = id;
  address = url;
  write("replaceState", depth());
}

export function followBack(table) {
  write("replaceState", depth());
  addEventListener("popstate", onTravel);
  addEventListener("resize", matchEntries);
  const observer = new MutationObserver(matchEntries);
  observer.observe(document.body, { childList: true });
  observer.observe(table, { childList: true });
  observer.observe(document.documentElement, { subtree: true, attributeFilter: ["data-open"] });
  matchEntries();
}

/** For each thing that is open, from the bottom up, a function that closes it. */
function closers() {
  const screens = [...document.querySelectorAll("dialog.screen[open]")].map((dialog) => () => dialog.close());
  const fold = isUnfolded() && foldButton();
  return fold ? [() => fold.click(), ...screens] : screens;
}

/** Add or leave entries until there is one for each thing that is open. */
function matchEntries() {
  if (travelling) return;
  const wanted = closers().length;
  travelling = wanted < depth();
  if (travelling) history.go(wanted - depth());
  for (let next = depth() + 1; next <= wanted; next++) write("pushState", next);
}

function onTravel() {
  // Following a challenge from the open page changes only its fragment, and so does going back from one.
  if (history.state?.visit !== visit) {
    travelling = true;
    return location.reload();
  }
  write("replaceState", depth()); // Another game may have begun since this entry was left.
  if (!travelling) for (const close of closers().slice(depth()).reverse()) close();
  travelling = false;
  matchEntries();
}

function write(method, entryDepth) {
  try {
    history[method]({ visit, game, depth: entryDepth }, "", address);
  } catch {
    // The browser refuses at this kind of address, or so often. The game plays without it.
  }
}
