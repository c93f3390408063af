// The tab's history: the game that a reload comes back to, and one entry for each thing that Back closes.
//
// An entry's state is { visit, game, depth }. `depth` counts what was open over the bare table, and `visit` is shared
// by the entries stacked on the same one. Entries are added as things open, never in answer to Back: Chrome would
// then skip them all.
import { foldButton, isUnfolded, panel } from "./panel.js";

const OPENINGS = ["data-open", "data-visiting", "data-screens-left"]; // The attributes that `closers` depends on.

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
  observer.observe(document.documentElement, { subtree: true, attributeFilter: OPENINGS });
  matchEntries();
}

/** For each thing that is open, from the bottom up, a function that closes it. */
function closers() {
  const press = (selector) => () => document.querySelector(selector).click();
  // A practice keeps the entries of the screens that it goes back to.
  const screensLeft = document.querySelector("[data-screens-left]")?.dataset.screensLeft;
  return [
    ...Array(Number(screensLeft ?? 0)).fill(closeTopScreen),
    screensLeft && press('[data-action="stop-practice"]'),
    isUnfolded() && foldButton() && press('[data-action="fold"]'),
    panel()?.hasAttribute("data-visiting") && press(".visit button"),
    ...openScreens().map(() => closeTopScreen),
  ].filter(Boolean);
}

const openScreens = () => [...document.querySelectorAll("dialog.screen[open]")];
const closeTopScreen = () => openScreens().pop()?.close();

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
