// Shows the game table until Python is ready, and queues the taps made on it.
//
// The HTML is either a new game, from a template that the build wrote, or the last game that
// static/app/features/play/saved_view.py saved under `yams:table`. static/app/browser/page.py reads `yamsEarly`.
import { panel } from "./panel.js";
import { actionOf, answerLate } from "./tap-guard.js";
import { showTheme } from "./theme.js";

const LINK_FRAGMENT = /^#(challenge|join|moves)=/;
const LINK_QUERY = /[?&](rules|seed|sheet|position|invite|together|c)\b/;

const root = document.documentElement;

const saved = readStoredJson("yams:table");
const isLink = LINK_FRAGMENT.test(location.hash) || LINK_QUERY.test(location.search);
const early = {
  reloaded: reloadedGame(),
  /** Stop queueing taps. Returns the id of the game shown ("" for a new one) and the taps, as [action, arg?]. */
  handOver: () => ({ game: "", intents: [] }),
};
globalThis.yamsEarly = early;

function readStored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function readStoredJson(key) {
  try {
    return JSON.parse(readStored(key)) ?? {};
  } catch {
    return {};
  }
}

/**
 * The id of the game that this tab was showing before a reload, Back or Forward; otherwise "".
 *
 * A game that is not under way is returned to only on the day that it was shown, since a browser also reloads the
 * tabs that it restores.
 */
function reloadedGame() {
  const game = (performance.getEntriesByType("navigation")[0]?.type !== "navigate" && history.state?.game) || "";
  const isToday = new Date(`${saved.day}T12:00`).toDateString() === new Date().toDateString();
  return saved.game === game && saved.welcome && !isToday && !isLink ? "" : game;
}

const findTemplate = (rules) => [...document.querySelectorAll("[data-view]")].find((it) => it.dataset.view === rules);

/** A template's HTML in one language. See tools/build/first_views.py. */
const fillIn = (template, words) => template.text.replace(/\{(\d+)\}/g, (_, number) => words[number]);

/** The language chosen in the settings, else the browser's first that the game supports, else English. */
function chooseLanguage(supported) {
  const closestSupported = (tag) => ({ sr: "sr-Latn", bs: "hr" })[tag] ?? tag;
  const preferred = navigator.languages.map((tag) => closestSupported(tag.toLowerCase().split("-")[0]));
  return [readStoredJson("yams:settings").language, ...preferred].find((tag) => supported.includes(tag)) ?? "en";
}

/** Show the saved view if it is of the right game, release and language; otherwise a new game. */
export function showSavedView() {
  const app = document.getElementById("app");
  showTheme(readStoredJson("yams:settings").theme);
  const words = JSON.parse(document.getElementById("words").text);
  root.lang = chooseLanguage(Object.keys(words));
  const isRequestedGame = early.reloaded
    ? saved.game === early.reloaded
    : !isLink || (!LINK_FRAGMENT.test(location.hash) && location.search === saved.search);
  const useSaved = isRequestedGame && saved.release === root.dataset.release && saved.language === root.lang;
  const query = new URLSearchParams(location.search);
  const template = findTemplate(query.has("sheet") ? "" : query.get("rules") || "yams");
  const savedHtml = (!early.reloaded && !isLink && saved.welcome) || saved.html;
  app.innerHTML = useSaved ? savedHtml : fillIn(template ?? findTemplate("yams"), words[root.lang]);
  app.firstElementChild.toggleAttribute("data-other-game", !useSaved && !template);
  if (readStored("yams:seen")) app.querySelector('[data-action="learn-to-play"]')?.remove();
  if (!useSaved && readStoredJson("yams:settings").unfolded === true) {
    togglePanel(app, (element, name) => element.toggleAttribute(name));
  }
  queueTaps(app, useSaved ? saved.game : "");
}

function togglePanel(app, toggle) {
  toggle(app.firstElementChild, "data-unfolded");
  toggle(panel(), "data-open");
}

/**
 * Queue taps for Python.
 *
 * Holding a die and folding the panel are shown at once. Any other tap needs Python's answer, so later ones are
 * ignored, except to fold. `handOver` undoes these changes to the page, since Python replays the taps.
 */
function queueTaps(app, game) {
  const intents = [];
  const undoSteps = [];
  function setUndoably(element, name, value) {
    const write = (text) => (text === null ? element.removeAttribute(name) : element.setAttribute(name, text));
    undoSteps.unshift(write.bind(null, element.getAttribute(name)));
    write(value);
  }
  const toggle = (element, name) => setUndoably(element, name, element.hasAttribute(name) ? null : "");

  function onClick(event) {
    const control = event.target.closest("[data-action]");
    const action = control && actionOf(control, event);
    if (!action || (app.dataset.waiting && action !== "fold")) return;
    const { arg } = control.dataset;
    intents.push(arg === undefined ? [action] : [action, arg]);
    if (action === "hold") {
      setUndoably(control, "aria-pressed", control.getAttribute("aria-pressed") !== "true");
    } else if (action === "fold") {
      togglePanel(app, toggle);
    } else {
      setUndoably(app, "data-waiting", action);
      setUndoably(control, "aria-busy", true);
    }
  }

  app.addEventListener("click", onClick);
  early.handOver = () => {
    app.removeEventListener("click", onClick);
    if (app.dataset.waiting) answerLate();
    for (const undo of undoSteps) undo();
    return { game, intents };
  };
}
