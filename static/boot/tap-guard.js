// Drops the taps that the player cannot have meant, before any control or other listener gets them.
//
// A tap is judged at its `mousedown`, which a touch sends too. Unlike touch and pointer events, that comes after the
// click of the tap before, however busy the page was, and has the target that the click will have.
import { afterPaint, changedAt, controlOf, currentControls, expectChange, meaningOf } from "./controls.js";

const DOUBLE_TAP_MS = 500; // After a tap, another in the same place is part of it.
const TRIPLE_TAP_MS = 300; // The same after a dropped tap. It is shorter, so that steady tapping gets through.
const REACTION_MS = 400; // The time that it takes to see a change.
const NEAR_PX = 48;
const EDGE_PX = 8; // How far outside a control a finger still hits it.
const REPEATABLE = "[data-repeatable], input:not([type])"; // A double click selects a word in a text field.

let pointer = null; // The last `pointerdown`.
let previous = null; // The last tap let through: { x, y, until, others }.
let ignoredBefore = 0;
let dropping = false;

export function guardTaps() {
  addEventListener("pointerdown", (event) => (pointer = event), true);
  addEventListener("mousedown", onPress, true);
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

function onPress(event) {
  const control = event.detail && controlOf(event.target);
  dropping = control && !accept(event, control);
  if (dropping) drop(event); // So that it moves no focus and opens no list.
}

function onClick(event) {
  // A click by a key or a script has no `detail`.
  if ((dropping && event.detail) || event.timeStamp < ignoredBefore) drop(event);
  dropping = false;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whether a press counts. One that does is remembered, to judge the next by. */
function accept({ clientX: x, clientY: y, detail, timeStamp }, control) {
  // When the finger came down. On a busy page, `pointer` may already be that of a later tap.
  const time = Math.min(timeStamp, pointer?.timeStamp ?? timeStamp);
  const isTouch = pointer?.pointerType !== "mouse";
  if (time < ignoredBefore) return false;
  if ((isTouch || detail > 1) && repeatsPrevious(control, x, y, time)) {
    extendDoubleTap(time + TRIPLE_TAP_MS);
    return false;
  }
  if (isTouch && time < changedAt(control) + REACTION_MS) return false;
  previous = { x, y, until: time + DOUBLE_TAP_MS, others: othersInSight(control, x, y) };
  afterPaint(() => extendDoubleTap(performance.now())); // A slow answer is no reason to act twice.
  return true;
}

function repeatsPrevious(control, x, y, time) {
  if (!previous || time >= previous.until || Math.hypot(x - previous.x, y - previous.y) > NEAR_PX) return false;
  return !previous.others.some(({ meaning, box }) => meaning === meaningOf(control) && isWithin(EDGE_PX, box, x, y));
}

function extendDoubleTap(until) {
  if (previous) previous.until = Math.max(previous.until, until);
}

/** The uncovered controls near a tap that the next tap may be meant for. The one tapped is such only if repeatable. */
function othersInSight(tapped, x, y) {
  const isTapped = (control) => control.contains(tapped) || tapped.contains(control);
  return currentControls().flatMap((control) => {
    const box = control.getBoundingClientRect();
    if (!isWithin(NEAR_PX, box, x, y) || (isTapped(control) && !control.matches(REPEATABLE))) return [];
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return control.contains(onTop) ? [{ meaning: meaningOf(control), box }] : [];
  });
}

const isWithin = (margin, box, x, y) => Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= margin;
