// Presses a button of the table as the finger lifts. The browser's own click comes later, after it has asked the page
// about the touch and then looked for a gesture in it. Any touch that is not plainly a tap is left to the browser.

export const TAP_PX = 10; // How far a tap may wander.
const LONG_PRESS_MS = 400;
const SETTLE_MS = 350; // In which a scroll comes to rest, or the browser's click for a touch arrives.

let down = null; // Where and when the only finger came down: { x, y, time }.
let scrolledAt = -Infinity;
let clickDueBy = 0; // Until then a touch that was left to the browser may yet click, and must not be overtaken.

export function quickenTaps() {
  addEventListener("touchstart", onStart, { passive: true });
  addEventListener("touchmove", onMove, { passive: true });
  addEventListener("touchend", onEnd);
  addEventListener("scroll", (event) => (scrolledAt = event.timeStamp), true);
  addEventListener("mousedown", () => (clickDueBy = 0), true);
}

function onStart({ touches, timeStamp }) {
  down = touches.length === 1 ? { x: touches[0].clientX, y: touches[0].clientY, time: timeStamp } : null;
}

function onMove(event) {
  if (!hasStayed(event)) down = null;
}

const hasStayed = ({ changedTouches: [{ clientX, clientY }] }) =>
  down && Math.hypot(clientX - down.x, clientY - down.y) < TAP_PX;

/** Whether a touch was short and still, and did not stop a scroll. */
const isTap = (end) =>
  hasStayed(end) && end.timeStamp - down.time < LONG_PRESS_MS && down.time - scrolledAt > SETTLE_MS;

function onEnd(event) {
  if (event.defaultPrevented) return;
  const button = event.target.closest("#app button:enabled");
  const mayPress = button && event.cancelable && isTap(event) && performance.now() > clickDueBy;
  if (!mayPress || !button.contains(document.elementFromPoint(down.x, down.y))) {
    clickDueBy = performance.now() + SETTLE_MS;
    return;
  }
  event.preventDefault();
  // tap-guard.js judges these as it does the browser's own, by the time of the touch.
  const options = { bubbles: true, cancelable: true, detail: 1, clientX: down.x, clientY: down.y };
  for (const type of ["mousedown", "click"]) {
    button.dispatchEvent(Object.defineProperty(new MouseEvent(type, options), "timeStamp", { value: event.timeStamp }));
  }
}
