// What can be tapped, what it means, and since when it has been where it is.
const CONTROLS = "button, a, label, summary, input, select, [data-action]";
// A change that follows one of these before the next paint is the player's own doing.
const PLAYERS_EVENTS = ["click", "input", "keydown", "close", "popstate", "resize"];
const MOVED_PX = 8;

let places = []; // Of each control as last surveyed: { control, meaning, x, y, since }.
let change = null; // Not surveyed yet: { expected }.

/** The control that an element is part of, if any. A dialog counts as one where its backdrop is hit. */
export const controlOf = (element) => (element.matches("dialog") ? element : element.closest(CONTROLS));

/** A text that is the same for two controls that do the same thing. */
export function meaningOf(control) {
  const { name, type, dataset } = control.control ?? control; // A label means what its field does.
  const offer = dataset.cell && control.getAttribute("aria-label"); // It says whether a cell nominates, or writes what.
  return [name, type, dataset.action, dataset.arg, offer].join();
}

/** The enabled controls of the top dialog or, without one, of the table. */
export function currentControls() {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const controls = [...(dialog ?? document).querySelectorAll(CONTROLS)].filter((it) => !it.disabled);
  return dialog ? [dialog, ...controls] : controls;
}

/** When a control last appeared, moved or changed its meaning without the player causing it. */
export function changedAt(control) {
  survey();
  return places.find((it) => it.control === control)?.since ?? -Infinity;
}

/** Take the changes made before the next paint as caused by the player. */
export function expectChange() {
  noteChange();
  change.expected = true;
}

export function watchControls() {
  for (const type of PLAYERS_EVENTS) addEventListener(type, expectChange, true);
  const changes = { childList: true, characterData: true, attributeFilter: ["data-action", "data-arg", "disabled"] };
  new MutationObserver(noteChange).observe(document.body, { subtree: true, ...changes });
  expectChange();
}

/** Call back after the next paint, when measuring the page costs no layout. */
export const afterPaint = (callback) => requestAnimationFrame(() => setTimeout(callback));

function noteChange() {
  if (change) return;
  change = { expected: false };
  afterPaint(survey);
}

function survey() {
  if (!change) return;
  const since = change.expected ? -Infinity : performance.now();
  places = currentControls().map((control) => {
    const meaning = meaningOf(control);
    const [x, y] = layoutPosition(control);
    const known = places.find((it) => it.meaning === meaning && Math.hypot(it.x - x, it.y - y) < MOVED_PX);
    return { control, meaning, x, y, since: known?.since ?? since };
  });
  change = null;
}

/** Where the layout puts an element. Scrolling and animations do not change that. */
function layoutPosition(element) {
  if (!element) return [0, 0];
  const [x, y] = layoutPosition(element.offsetParent);
  return [x + element.offsetLeft, y + element.offsetTop];
}
