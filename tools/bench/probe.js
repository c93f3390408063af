// The benchmark's timers. It runs before each measured page's own scripts, the same for all of them.
globalThis.probe = { shift: 0 };

{
  const root = () => document.documentElement;
  const find = (selector) => document.querySelector(selector);
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });

  observe("layout-shift", (entry) => (probe.shift += entry.value));

  probe.painted = new Promise((resolve) =>
    observe("paint", (entry) => entry.name === "first-contentful-paint" && resolve(entry.startTime)),
  );

  /** Resolves as soon as a change to the page makes `test` hold. */
  const when = (test, changes = { attributes: true, childList: true, characterData: true }) =>
    new Promise((resolve, reject) => {
      const patience = setTimeout(() => reject(new Error("The page did not answer")), 60_000);
      const observer = new MutationObserver(() => {
        if (!test()) return;
        clearTimeout(patience);
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { subtree: true, ...changes });
    });

  probe.ready = when(() => true, { attributeFilter: ["data-ready"] });

  /** Resolves once the next frame has been styled, laid out and painted. */
  probe.frame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }),
    );

  // What each kind of tap must change to count as answered.
  const EFFECTS = {
    hold: () => document.querySelectorAll('[data-die][aria-pressed="true"]').length,
    roll: () => Array.from(document.querySelectorAll("[data-die]"), (die) => JSON.stringify(die.dataset)).join(),
    nominate: () => Boolean(find("[data-nominated]")),
    arm: () => Boolean(find("[data-armed]")),
    write: () => document.querySelectorAll("[data-cell][data-points]").length,
    hint: () => Boolean(find("[data-hint]")),
  };

  function answer(kind) {
    const before = EFFECTS[kind]();
    return when(() => EFFECTS[kind]() !== before);
  }

  /** Get ready to time a tap, from the finger lifting to the frame that answers it. Say where. */
  probe.aim = (kind, selector) => {
    if (find("[data-sheet]")?.getAnimations().length) return null;
    let lifted;
    addEventListener("pointerup", (event) => (lifted = event.timeStamp), { capture: true, once: true });
    probe.tap = answer(kind)
      .then(probe.frame)
      .then((painted) => painted - lifted);
    const { x, y, width, height } = find(selector).getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return document.elementFromPoint(...middle)?.closest(selector) ? middle : null;
  };

  /** Click, and give the time that the page's scripts took to answer. */
  async function click(kind, selector) {
    const answered = answer(kind);
    const began = performance.now();
    find(selector).click();
    return (await answered) - began;
  }

  /** Play a game as fast as it goes. Give what the throw and the box cost on each turn. */
  probe.playGame = async (hints) => {
    const turns = [];
    while (!("over" in root().dataset)) {
      const cost = await click("roll", '[data-action="roll"]');
      if (hints) await click("hint", '[data-action="hint"]');
      if (find('[data-playable][data-offer="nomination"]') === find("[data-cell][data-playable]")) {
        await click("nominate", "[data-cell][data-playable]");
      }
      turns.push(cost + (await click("write", "[data-cell][data-playable]")));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return turns;
  };

  /** Choose from the open menu, and give the time until that screen is painted with `content`. */
  probe.choose = async (entry, content) => {
    const [began, shown] = [performance.now(), when(() => find(`dialog ${content}`))];
    find(`dialog [data-arg="${entry}"]`).click();
    return (await shown.then(probe.frame)) - began;
  };

  /** Put texts in the games' database. Each change is a store, a key and a text. */
  probe.store = async (changes) => {
    const database = await globalThis.yamsHost.connect();
    const transaction = database.transaction(database.objectStoreNames, "readwrite");
    for (const [store, key, text] of changes) transaction.objectStore(store).put(text, key);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  };

  probe.python = async (code) => {
    const { interpreter } = await globalThis[Symbol.for("@pyscript/core")].whenDefined("py");
    return interpreter.runPythonAsync(code);
  };
}
