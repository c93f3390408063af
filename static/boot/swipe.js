// The panel follows a finger that moves up or down anywhere on the table, and then unfolds or folds.
// It takes touch events, since only those can choose between scrolling and swiping once the finger has moved.
import { foldButton, isUnfolded, panel } from "./panel.js";

const TAP_PX = 10; // How far a tap may wander.
const SWIPE_PX = 36;

let finger = null; // Where it came down and, once the panel follows it, by how much: { x, y, offset? }.

export function followSwipes(table) {
  table.addEventListener("touchstart", onStart, { passive: true });
  table.addEventListener("touchmove", onMove, { passive: false });
}

function onStart({ touches, target }) {
  release();
  if (touches.length > 1) return; // Two fingers zoom.
  finger = { x: touches[0].clientX, y: touches[0].clientY };
  // A redraw may remove the target, whose events then no longer reach the table.
  target.addEventListener("touchend", onEnd);
  target.addEventListener("touchcancel", release);
}

function onMove(event) {
  if (!finger) return;
  event.target.addEventListener("touchmove", onMove, { passive: false }); // Not sooner: it costs a tap a repaint.
  const down = event.touches[0].clientY - finger.y;
  if (finger.offset === undefined) {
    if (Math.abs(down) < Math.max(TAP_PX, Math.abs(event.touches[0].clientX - finger.x))) return;
    if (!foldButton() || canScroll(event.target, down)) return release();
  }
  if (event.cancelable) event.preventDefault();
  finger.offset = isUnfolded() ? Math.max(down, 0) : Math.min(down, 0);
  panel().toggleAttribute("data-dragging", true);
  panel().style.translate = `0 ${finger.offset}px`;
}

function onEnd(event) {
  const offset = finger?.offset;
  release();
  if (offset === undefined) return;
  if (event.cancelable) event.preventDefault(); // A swipe is never also a click.
  if (Math.abs(offset) >= SWIPE_PX) foldButton()?.click();
}

function release() {
  if (finger?.offset !== undefined) {
    panel().removeAttribute("data-dragging");
    panel().style.translate = "";
  }
  finger = null;
}

/** Whether an element, or one around it, has more to show to a finger that moves `down` pixels. */
function canScroll(element, down) {
  if (!element) return false;
  const hidden = down > 0 ? element.scrollTop : element.scrollHeight - element.clientHeight - element.scrollTop;
  return (
    (hidden > 1 && /auto|scroll/.test(getComputedStyle(element).overflowY)) || canScroll(element.parentElement, down)
  );
}
