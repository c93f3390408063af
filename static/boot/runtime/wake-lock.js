// Keeps the screen on. Safari grants that only after a tap, and any browser may take it back, so each tap asks again.

let wanted = false;
let lock = null; // A promise of it, while it is asked for or held.

function request() {
  if (!wanted || lock || !navigator.wakeLock) return;
  const asked = navigator.wakeLock.request("screen");
  const forget = () => {
    if (lock === asked) lock = null;
  };
  lock = asked;
  asked.then((held) => (held.onrelease = forget), forget);
}

export function keepAwake(on) {
  wanted = on;
  if (on) return request();
  lock?.then((held) => held.release()).catch(() => {});
  lock = null;
}

addEventListener("click", request);
