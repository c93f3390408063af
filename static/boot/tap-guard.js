// Drops the taps that the player cannot have meant, before any control or other listener gets them.
//
// A tap is judged at its `mousedown`, which a touch sends too. Unlike touch and pointer events, that comes after the
// click of the tap before, however busy the page was, and has the target that the click will have.
import { afterPaint, controlOf, expectChange, lastChange } from "./controls.js";

const DOUBLE_TAP_MS = 500; // After a tap, another in the same place is part of it.
const TRIPLE_TAP_MS = 300; // The same after a dropped tap. It is shorter, so that steady tapping gets through.
const REACTION_MS = 400; // The time that it takes to see a change.
const NEAR_PX = 48;
const REPEATABLE = "[data-repeatable], input:not([type])"; // A double click selects a word in a text field.

let pointer = null; // The last `pointerdown`.
let pressed = null; // The target of the last `mousedown`.
let previous = null; // The last tap let through: { x, y, box, until, handledAt, paintedAt }.
let ignoredBefore = 0;
let dropping = false;

export function guardTaps() {
  addEventListener("pointerdown", (event) => (pointer = event), true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
}

/** Say that a tap made while loading is being answered only now. The taps made since were aimed at the old table. */
export function answerLate() {
  expectChange();
  queueMicrotask(() => {
    ignoredBefore = performance.now();
    extendDoubleTap(ignoredBefore + REACTION_MS);
  });
}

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
  // A click by a key or a script has no `detail`.
  if (((dropping || isDrag) && event.detail) || event.timeStamp < ignoredBefore) drop(event);
  dropping = false;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whether a press counts. One that does is remembered, to judge the next by. */
function accept(event, control) {
  const time = Math.min(event.timeStamp, pointer.timeStamp); // On a busy page, `pointer` may be that of a later tap.
  const isTouch = pointer.pointerType !== "mouse";
  if (time < ignoredBefore) return false;
  if (isTouch || event.detail > 1) {
    const change = lastChange(control);
    if (followsPrevious(event, time) && !isAnotherTap(event, change)) {
      extendDoubleTap(time + TRIPLE_TAP_MS);
      return false;
    }
    if (isTouch && !change.byPlayer && time < change.time + REACTION_MS) return false;
  }
  const box = control.getBoundingClientRect();
  const tap = { x: event.x, y: event.y, box, until: time + DOUBLE_TAP_MS, handledAt: performance.now() };
  afterPaint(() => (tap.paintedAt = performance.now()));
  previous = tap;
  return true;
}

/** Whether a press is near the previous tap, and soon after it or before its answer was painted. */
const followsPrevious = ({ x, y }, time) =>
  previous &&
  time < Math.max(previous.until, previous.paintedAt ?? Infinity) &&
  Math.hypot(x - previous.x, y - previous.y) <= NEAR_PX;

/** Whether a press is on a control that the previous tap left as it was: another one, or one to be tapped again. */
function isAnotherTap({ x, y, target }, change) {
  const { left, right, top, bottom } = previous.box;
  const isOutside = x < left || x > right || y < top || y > bottom;
  return change.time <= previous.handledAt && (isOutside || target.closest(REPEATABLE));
}

function extendDoubleTap(until) {
  if (previous) previous.until = Math.max(previous.until, until);
}
