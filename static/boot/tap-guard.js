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

let pointer = null; // The last to come down: { time, isTouch, inSight }.
let previous = null; // The last tap let through: { x, y, until, paintedAt, others }.
let ignoredBefore = 0;
let dropping = false;

export function guardTaps() {
  addEventListener("pointerdown", onPointerDown, true);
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

/** The page is measured while the finger is down, so that the answer to the tap does not wait for it. */
function onPointerDown({ clientX, clientY, pointerType, timeStamp }) {
  pointer = { time: timeStamp, isTouch: pointerType !== "mouse", inSight: controlsInSight(clientX, clientY) };
}

function onMouseDown(event) {
  const control = pointer && event.detail && controlOf(event.target);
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
  const time = Math.min(timeStamp, pointer.time); // On a busy page, `pointer` may already be that of a later tap.
  if (time < ignoredBefore) return false;
  if ((pointer.isTouch || detail > 1) && repeatsPrevious(control, x, y, time)) {
    extendDoubleTap(time + TRIPLE_TAP_MS);
    return false;
  }
  if (pointer.isTouch && time < changedAt(control) + REACTION_MS) return false;

  const isOther = (it) => it.matches(REPEATABLE) || !(it.contains(control) || control.contains(it));
  const others = pointer.inSight.filter((it) => isOther(it.control));
  const tap = { x, y, until: time + DOUBLE_TAP_MS, paintedAt: Infinity, others };
  afterPaint(() => (tap.paintedAt = performance.now()));
  previous = tap;
  return true;
}

/** Whether a press is near the previous tap, soon after it or before its answer, and not on another control. */
function repeatsPrevious(control, x, y, time) {
  return (
    previous &&
    time < Math.max(previous.until, previous.paintedAt) &&
    Math.hypot(x - previous.x, y - previous.y) <= NEAR_PX &&
    !previous.others.some(({ meaning, box }) => meaning === meaningOf(control) && isWithin(EDGE_PX, box, x, y))
  );
}

function extendDoubleTap(until) {
  if (previous) previous.until = Math.max(previous.until, until);
}

/** The uncovered controls near a point, each with its meaning and its box. */
function controlsInSight(x, y) {
  return currentControls().flatMap((control) => {
    const box = control.getBoundingClientRect();
    if (!isWithin(NEAR_PX, box, x, y)) return [];
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return control.contains(onTop) ? [{ control, meaning: meaningOf(control), box }] : [];
  });
}

const isWithin = (margin, box, x, y) => Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= margin;
