// What can be tapped, and since when each control has been where it is and meant what it does.
import { isUnfolded } from "./sheet.js";

const CONTROLS = "button, a, label, summary, input, select, [data-action]";
// A change that follows one of these before the next paint is the player's own doing.
const PLAYERS_EVENTS = ["click", "input", "keydown", "close", "popstate", "resize"];
const MOVED_PX = 8;

let view = null; // What was last surveyed: the top dialog or, for the table, whether its sheet was unfolded.
let places = []; // Of that view's controls: { control, meaning, x, y, change }.
let pending = null; // The change not surveyed yet: { byPlayer }.

/** The control that an element is part of, if any. A dialog counts as one where its backdrop is hit. */
export const controlOf = (element) =>
  element.matches("dialog") ? element : (element.closest("label") ?? element.closest(CONTROLS));

/** When a control last appeared, moved or changed its meaning, and whether the player caused it: { time, byPlayer }. */
export function lastChange(control) {
  survey();
  return places.find((it) => it.control === control)?.change ?? { time: 0, byPlayer: true };
}

/** Take the changes made before the next paint as caused by the player. */
export function expectChange() {
  noteChange();
  pending.byPlayer = true;
}

export function watchControls() {
  for (const type of PLAYERS_EVENTS) addEventListener(type, expectChange, true);
  const changes = { childList: true, characterData: true, attributeFilter: ["data-action", "data-arg", "disabled"] };
  new MutationObserver(noteChange).observe(document.body, { subtree: true, ...changes });
  expectChange();
}

export const afterPaint = (callback) => requestAnimationFrame(() => setTimeout(callback));

function noteChange() {
  if (pending) return;
  pending = { byPlayer: false };
  afterPaint(() => setTimeout(survey)); // Measuring then costs no layout, and nothing that awaits the paint waits for it.
}

function survey() {
  if (!pending) return;
  const change = { ...pending, time: performance.now() };
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const before = view === (dialog ?? isUnfolded()) ? places : [];
  const controls = [...(dialog ?? document).querySelectorAll(CONTROLS)].filter((it) => !it.disabled);
  const positions = new Map();
  places = (dialog ? [dialog, ...controls] : controls).map((control) => {
    const meaning = meaningOf(control);
    const [x, y] = layoutPosition(control, positions);
    const known = before.find((it) => it.meaning === meaning && Math.hypot(it.x - x, it.y - y) < MOVED_PX);
    return { control, meaning, x, y, change: known?.change ?? change };
  });
  view = dialog ?? isUnfolded();
  pending = null;
}

/** A text that is the same for two controls that do the same thing. */
function meaningOf(control) {
  const field = control.control ?? control; // A label means what its field does.
  const offer = field.hasAttribute("data-cell") && field.getAttribute("aria-label"); // To nominate, or what to write.
  return [field.name, field.getAttribute("data-action"), field.getAttribute("data-arg"), offer].join();
}

/** Where the layout puts an element. Scrolling and animations do not change that. */
function layoutPosition(element, known) {
  if (!element) return [0, 0];
  if (!known.has(element)) {
    const [x, y] = layoutPosition(element.offsetParent, known);
    known.set(element, [x + element.offsetLeft, y + element.offsetTop]);
  }
  return known.get(element);
}
