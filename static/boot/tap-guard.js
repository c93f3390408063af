// Drops the taps that the player cannot have meant, before any control or other listener gets them.
//
// There are two kinds: the second half of a double tap, and a touch on a costly control that has just come under the
// finger by itself. Any other slip is easily put right, so it is not worth losing a meant tap for.
//
// A tap is judged at its `mousedown`, which a touch sends too. Unlike touch and pointer events, that comes after the
// click of the tap before, however busy the page was, and has the target that the click will have.

const DOUBLE_TAP_MS = 275; // Under the 300 ms between the taps of a quick player.
const SLOW_DOUBLE_TAP_MS = 500; // For a mouse, and on a costly control.
const REACTION_MS = 400; // The time that it takes to see a change.
const NEAR_PX = 24;

const CONTROLS = "button, a, label, summary, input, select, [data-action]";
// These delete, lock a sheet, or put another game in a result's place.
const COSTLY = '.danger, [data-ended] .big, .afterwards :is([data-offer], [data-action="rematch"])';
const REPEATABLE = "[data-repeatable], input:not([type])"; // A double click selects a word in a text field.

let pointer = null; // The last `pointerdown`.
let pressed = null; // The target of the last `mousedown`.
let previous = null; // The last tap let through: { x, y, time, box, repeatable, answeredAt? }.
let surprises = new Map(); // For each costly control, when it appeared; -Infinity if that was in answer to a tap.
let ignoredBefore = 0;
let dropping = false;

export function guardTaps() {
  addEventListener("pointerdown", (event) => (pointer = event), true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  const changes = { subtree: true, childList: true, attributeFilter: ["class", "data-ended"] };
  new MutationObserver(noteSurprises).observe(document.body, changes);
}

/** The name of the action that a click on a control asks for. A control may have another for a touch. */
export const actionOf = ({ dataset }, click) => (isTouch(click) && dataset.touch) || dataset.action;

/** Whether a finger or a pen made a click. One by a key or a script has no `detail`. */
export const isTouch = (event) => event.detail && pointer && pointer.pointerType !== "mouse";

/** Say that a tap made while loading is being answered only now. The taps made since were aimed at the old table. */
export function answerLate() {
  queueMicrotask(() => {
    ignoredBefore = performance.now();
    if (previous) previous.answeredAt = ignoredBefore + REACTION_MS;
  });
}

/** The control that an element is part of, if any. A dialog counts as one where its backdrop is hit. */
const controlOf = (element) =>
  element.matches("dialog") ? element : (element.closest("label") ?? element.closest(CONTROLS));

function onMouseDown(event) {
  const control = pointer && event.detail && controlOf(event.target);
  pressed = event.target;
  dropping = control && !accept(event, control);
  if (dropping) drop(event); // So that it moves no focus and opens no list.
  // A finger has no use for the focus on the table, and moving it would lay out the page twice.
  if (control && pointer.pointerType === "touch" && control.closest("#app")) event.preventDefault();
}

function onClick(event) {
  // A drag out of a dialog's frame ends in a click on the dialog, as a click outside the frame does.
  const isDrag = event.target.matches("dialog") && event.target !== pressed;
  if (((dropping || isDrag) && event.detail) || event.timeStamp < ignoredBefore) drop(event);
  dropping = false;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whether a press counts. Only one that does is remembered, to judge the next by. */
function accept(event, control) {
  const time = Math.min(event.timeStamp, pointer.timeStamp); // On a busy page, `pointer` may be that of a later tap.
  const repeatable = Boolean(event.target.closest(REPEATABLE));
  const tap = { x: event.x, y: event.y, time, box: control.getBoundingClientRect(), repeatable };
  if (time < ignoredBefore) return false;
  if (isTouch(event)) {
    if (repeatsPrevious(tap, surprises.has(control) ? SLOW_DOUBLE_TAP_MS : DOUBLE_TAP_MS)) return false;
    if (surprises.has(control) && time < surprises.get(control) + REACTION_MS) return false;
  } else if (event.detail > 1 && repeatsPrevious(tap, SLOW_DOUBLE_TAP_MS)) return false;
  requestAnimationFrame(() => (tap.answeredAt ??= performance.now()));
  previous = tap;
  return true;
}

/** Whether a tap is in the place of the previous one, and within `gap` of it or before the frame that answers it. */
function repeatsPrevious({ x, y, time, repeatable }, gap) {
  if (!previous || (repeatable && previous.repeatable)) return false;
  const { left, right, top, bottom } = previous.box;
  const isInside = left <= x && x <= right && top <= y && y <= bottom;
  const isNear = Math.hypot(x - previous.x, y - previous.y) <= NEAR_PX;
  return (isInside || isNear) && time < Math.max(previous.time + gap, previous.answeredAt ?? performance.now());
}

function noteSurprises() {
  const time = previous && !previous.answeredAt ? -Infinity : performance.now();
  surprises = new Map([...document.querySelectorAll(COSTLY)].map((it) => [it, surprises.get(it) ?? time]));
}
