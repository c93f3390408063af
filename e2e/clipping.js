/* Finds the text of a page that cannot be read whole. `unreadableText()` gives a sentence for each piece. */

const SLACK = 1; // Pixels.
// What these hold is reached by scrolling. Anything else that scrolls counts as cutting its text.
const SCROLLS_DOWN = ".screen-body, .ruled, .welcome";
const SCROLLS_ACROSS = ".ruled, .offers, .comparison";
// The celebration lies over the table for a moment, and a list's options are drawn by the system.
const IGNORED = ".moment, option, script";

// A name over a narrow lane may reach over the next. It must only keep clear of the other names.
const OPEN_SIDED = '.grid[data-columns="one"] thead th';

const memoised = (compute) => {
  const known = new WeakMap();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
};
const styleOf = memoised((element) => getComputedStyle(element));
const range = document.createRange();
const ruler = document.createElement("canvas").getContext("2d");

const label = (element) => [element.localName, ...element.classList].join(".");
const quoted = (node) => `"${node.data.trim().slice(0, 40)}"`;
const isPainted = (style) => style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.backgroundImage !== "none";

/** Whether an element is drawn, and not meant for screen readers alone. */
const isShown = memoised((element) => {
  const { display, visibility, opacity, clipPath } = styleOf(element);
  const isHidden = display === "none" || visibility === "hidden" || opacity === "0" || clipPath === "inset(50%)";
  return !isHidden && !element.matches(IGNORED) && (!element.parentElement || isShown(element.parentElement));
});

/** The edges that an element's text must stay within, or null if it has no box of its own. */
const limitsOf = memoised((element) => {
  const style = styleOf(element);
  if (style.display === "contents" || style.display === "inline" || element.matches(OPEN_SIDED)) return null;
  return {
    box: element.getBoundingClientRect().toJSON(),
    cuts: style.overflowX !== "visible" || /strict|paint/.test(style.contain),
    isPlaced: style.position === "absolute",
    scrollsDown: element.matches(SCROLLS_DOWN),
    scrollsAcross: element.matches(SCROLLS_ACROSS),
  };
});

/** The rectangle of each line of a text, without the room that the font leaves over and under its letters. */
function linesOf(node, start = 0, end = node.data.trimEnd().length) {
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()]
    .filter(({ width }) => width > 0)
    .map(({ x, y, width, height }) => new DOMRect(x, y + 0.2 * height, width, 0.7 * height).toJSON());
}

/** The same, before anything has been scrolled. */
const unscrolledLinesOf = memoised(linesOf);

const meet = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

/** How a text leaves the box of an element around it, or the window. */
function overflow(node) {
  const lines = unscrolledLinesOf(node);
  let across = true;
  let down = true;
  let isPlaced = false; // Text that is placed outside its parent on purpose can still be cut by it.
  const leaves = (box) =>
    lines.some(
      (line) =>
        (across && (line.left < box.left - SLACK || line.right > box.right + SLACK)) ||
        (down && (line.top < box.top - SLACK || line.bottom > box.bottom + SLACK)),
    );
  for (let element = node.parentElement; element !== document.body; element = element.parentElement) {
    const limits = limitsOf(element);
    if (!limits) continue;
    across &&= !limits.scrollsAcross;
    down &&= !limits.scrollsDown;
    if ((limits.cuts || !isPlaced) && leaves(limits.box)) {
      return `${limits.cuts ? "is cut by" : "spills from"} ${label(element)}`;
    }
    isPlaced ||= limits.isPlaced;
  }
  return leaves(document.documentElement.getBoundingClientRect()) ? "spills from the window" : null;
}

/** An ellipsis takes the place of letters, however little the text is too wide. */
function ellipsis({ parentElement: element }) {
  if (styleOf(element).textOverflow !== "ellipsis") return null;
  const { paddingLeft, paddingRight } = styleOf(element);
  const room = element.getBoundingClientRect().width - parseFloat(paddingLeft) - parseFloat(paddingRight);
  range.selectNodeContents(element);
  return range.getBoundingClientRect().width > room + 0.05 ? "ends in an ellipsis" : null;
}

/** A word that goes on in the next line without a hyphen. */
function brokenWord(node) {
  if (unscrolledLinesOf(node).length < 2 || node.parentElement.closest("pre")) return null;
  const words = [...node.data.matchAll(/\p{L}+/gu)];
  const isBroken = ({ 0: word, index }) =>
    new Set(linesOf(node, index, index + word.length).map(({ y }) => y)).size > 1;
  return words.some(isBroken) ? "has a word broken in two" : null;
}

/** What is painted over a text, even after scrolling to it. */
function cover(node) {
  const element = node.parentElement;
  const pane = element.closest(`${SCROLLS_DOWN}, ${SCROLLS_ACROSS}`);
  const over = (line) => {
    for (const corner of [
      [line.left + 2, line.top + 1],
      [line.right - 2, line.bottom - 2],
    ]) {
      const stack = document.elementsFromPoint(...corner);
      const depth = stack.findIndex((it) => it === element || element.contains(it));
      if (depth < 0) return pane;
      const found = stack.slice(0, depth).find((it) => isShown(it) && !it.contains(element) && isPainted(styleOf(it)));
      if (found) return found;
    }
  };
  for (let index = 0, lines = linesOf(node); index < lines.length; index++) {
    let found = over(lines[index]);
    if (found && pane) {
      const { x, y, width, height } = pane.getBoundingClientRect();
      pane.scrollBy(lines[index].x + lines[index].width / 2 - x - width / 2, lines[index].y - y - height / 2);
      lines = linesOf(node);
      found = over(lines[index]);
    }
    if (found) return found === pane ? `cannot be scrolled to in ${label(pane)}` : `is covered by ${label(found)}`;
  }
  return null;
}

/** Texts that run into one another. Those that scroll apart are not compared. */
function* collisions(nodes) {
  const lines = nodes.flatMap((node) => {
    const layer = node.parentElement.closest(`thead, tfoot, ${SCROLLS_DOWN}, ${SCROLLS_ACROSS}`);
    return unscrolledLinesOf(node).map((line) => ({ node, layer, line }));
  });
  for (const { node, layer, line } of lines) {
    const other = lines.find((it) => it.layer === layer && it.node !== node && meet(line, it.line));
    if (other) yield `${quoted(node)} runs into ${quoted(other.node)}`;
  }
}

/** The texts that share their place with something painted. Only they need a hit test, which is slow. */
function overlapped(nodes) {
  const painted = [...document.body.querySelectorAll("*")]
    .filter((element) => isShown(element) && isPainted(styleOf(element)))
    .map((element) => ({ element, box: element.getBoundingClientRect().toJSON() }));
  return nodes.filter((node) =>
    unscrolledLinesOf(node).some((line) =>
      painted.some(({ element, box }) => meet(line, box) && !element.contains(node)),
    ),
  );
}

/** The choice shown in a drop-down list, and the placeholder of a field, are not in the document as text. */
function* cutFields() {
  for (const field of document.querySelectorAll("select, [placeholder]")) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = styleOf(field);
    const [text, arrow] = field.placeholder ? [field.placeholder, 0] : [field.selectedOptions?.[0].text ?? "", 20];
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    if (isShown(field) && ruler.measureText(text).width > room + SLACK) yield `"${text}" is cut by ${label(field)}`;
  }
}

/** Nor is the tag on a die, which would run into that of the next die. */
function* wideTags() {
  for (const die of document.querySelectorAll(".die")) {
    const { content, width } = getComputedStyle(die, "::after");
    if (parseFloat(width) > die.offsetWidth + SLACK) yield `${content} spills from ${label(die)}`;
  }
}

function* shownTexts() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.data.trim() && isShown(node.parentElement)) yield node;
  }
}

globalThis.unreadableText = () => {
  const faults = [...cutFields(), ...wideTags()];
  const passes = (check) => (node) => {
    const fault = check(node);
    if (fault) faults.push(`${quoted(node)} ${fault}`);
    return !fault;
  };
  const whole = [...shownTexts()].filter(passes((node) => ellipsis(node) ?? overflow(node) ?? brokenWord(node)));
  faults.push(...collisions(whole));
  overlapped(whole).forEach(passes(cover)); // This comes last, since it scrolls.
  return faults;
};
