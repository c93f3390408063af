// Passes clicks on to Python. A touch that holds a die is shown first, and passed on once that is painted.
import { actionOf, isTouch } from "./tap-guard.js";

const AFTER_PAINT_MS = 4;
const LATER_INPUT = ["pointerdown", "click", "keydown", "visibilitychange"]; // None of these may overtake a hold.

let passOnHold = () => {}; // Replaced while a hold is shown that Python has not heard of.

/** Call `onControl(action, arg)` for a click on a control, and `onBackdrop(dialog)` for one outside a dialog. */
export function followClicks(onControl, onBackdrop) {
  for (const type of LATER_INPUT) addEventListener(type, () => passOnHold(), true);
  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-action]");
    if (control) {
      const action = actionOf(control, event);
      const passOn = () => onControl(action, control.dataset.arg);
      if (action === "hold" && isTouch(event)) showHold(control, passOn);
      else passOn();
    } else if (event.target.matches("dialog")) onBackdrop(event.target);
  });
}

/** The die is put back just before Python hears of it, since Python changes only what differs from its last drawing. */
function showHold(die, passOn) {
  const drawn = die.getAttribute("aria-pressed");
  die.setAttribute("aria-pressed", drawn !== "true");
  passOnHold = () => {
    passOnHold = () => {};
    die.setAttribute("aria-pressed", drawn);
    passOn();
  };
  requestAnimationFrame(() => setTimeout(() => passOnHold(), AFTER_PAINT_MS));
}
