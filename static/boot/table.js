// The table before Python: a picture that Python drew, and the taps made on it meanwhile.
const root = document.documentElement;

const navigation = performance.getEntriesByType("navigation")[0]?.type;
const early = {
  /** The game that this tab was showing, if this is a reload or a return to it. */
  reloaded: (navigation !== "navigate" && history.state?.game) || "",
  handOver: () => ({ game: "", intents: [] }),
};
globalThis.yamsEarly = early;

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? {};
  } catch {
    return {};
  }
}

const template = (language, rules) =>
  [...document.querySelectorAll("template")].find((it) => it.dataset.table === `${language}/${rules}`);

/** The language chosen in the settings, else the first of the browser's that there is a table in. */
function chooseLanguage() {
  const nearest = (tag) => ({ sr: "sr-Latn", bs: "hr" })[tag] ?? tag;
  const wishes = navigator.languages.map((tag) => nearest(tag.toLowerCase().split("-")[0]));
  return [stored("yams:settings").language, ...wishes].find((tag) => template(tag, "yams")) ?? "en";
}

export function paintTable() {
  const app = document.getElementById("app");
  root.lang = chooseLanguage();
  const picture = stored("yams:table");
  const isAskedFor = early.reloaded
    ? picture.game === early.reloaded
    : !location.hash && ["", picture.search].includes(location.search);
  const resumes = isAskedFor && picture.release === root.dataset.release && picture.language === root.lang;
  const rules = new URLSearchParams(location.search).get("rules");
  app.innerHTML = resumes ? picture.html : (template(root.lang, rules) ?? template(root.lang, "yams")).innerHTML;
  keepTaps(app, resumes ? picture.game : "");
}

/** Holds and folds show at once. Any other tap needs Python's answer before the next makes sense. */
function keepTaps(app, game) {
  const intents = [];
  const restorers = [];
  function set(element, name, value) {
    const put = (text) => (text === null ? element.removeAttribute(name) : element.setAttribute(name, text));
    restorers.unshift(put.bind(null, element.getAttribute(name)));
    put(value);
  }
  const toggle = (element, name) => set(element, name, element.hasAttribute(name) ? null : "");

  function tapped({ target }) {
    const control = target.closest("[data-action]");
    if (!control || app.dataset.waiting) return;
    const { action, arg } = control.dataset;
    intents.push(arg === undefined ? [action] : [action, arg]);
    if (action === "hold") {
      set(control, "aria-pressed", control.getAttribute("aria-pressed") !== "true");
    } else if (action === "fold") {
      toggle(app.firstElementChild, "data-unfolded");
      toggle(app.querySelector("[data-sheet]"), "data-open");
    } else {
      set(app, "data-waiting", action);
      set(control, "aria-busy", true);
    }
  }

  app.addEventListener("click", tapped);
  early.handOver = () => {
    app.removeEventListener("click", tapped);
    for (const restore of restorers) restore();
    return { game, intents };
  };
}
