/* Measures the focus ring, from pictures of a control without the focus and with it. */

const REACH = 9; // Pixels either side of a control's edge, within which its ring is looked for.
const OFF_SCREEN = -1;
const FOCUSABLE = ":is(button, input, select):enabled, summary, a[href], [tabindex='0']";
const STATES = [
  "type",
  "aria-pressed",
  "checked",
  "data-offer",
  "data-marked",
  "data-armed",
  "data-nominated",
  "data-playing",
];
const SURFACES = ".top, .note, .ending, .offers, .sheet, .tabs, .example, .screen-head, .screen-body, .screen-foot";

/** The controls on show, each with a name that it shares with those of the same look in the same surroundings. */
globalThis.controls = () =>
  [...document.querySelectorAll(FOCUSABLE)]
    .filter((control) => control.checkVisibility() && !control.matches("[aria-hidden]"))
    .map((control) => {
      const states = STATES.filter((name) => control.hasAttribute(name));
      const look = [
        control.localName,
        ...control.classList,
        ...states.map((it) => `${it}=${control.getAttribute(it)}`),
      ];
      return { control, kind: `${look.join(" ")} in ${control.parentElement.closest(SURFACES)?.classList[0]}` };
    });

/** Scroll to a control as the focus does. Gives the area to take pictures of, and the control's box within that. */
globalThis.visit = (control) => {
  control.focus();
  control.blur();
  const box = (control.closest("label.button") ?? control).getBoundingClientRect(); // A file picker's label has its ring.
  const [x, y] = [box.x, box.y].map((edge) => Math.max(0, Math.floor(edge) - REACH));
  const width = Math.min(innerWidth, Math.ceil(box.right) + REACH) - x;
  const height = Math.min(innerHeight, Math.ceil(box.bottom) + REACH) - y;
  return [{ x, y, width, height, scale: 1 }, new DOMRect(box.x - x, box.y - y, box.width, box.height).toJSON()];
};

function luminance([red, green, blue]) {
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

/** For each side of a box, the luminance of the pixels that cross its middle. */
async function crossings(png, { left, right, top, bottom }) {
  const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const read = (...area) => {
    const { data } = canvas.getImageData(...area.map(Math.round));
    return Array.from({ length: 2 * REACH }, (_, at) =>
      data[4 * at + 3] ? luminance(data.slice(4 * at)) : OFF_SCREEN,
    );
  };
  const across = (x) => read(x - REACH, (top + bottom) / 2, 2 * REACH, 1);
  const down = (y) => read((left + right) / 2, y - REACH, 1, 2 * REACH);
  return { left: across(left), right: across(right), top: down(top), bottom: down(bottom) };
}

/** The sides without a plain ring: two pixels that have changed by 3:1, and differ by 3:1 from what is either side. */
globalThis.faintSides = async ([without, withFocus, box]) => {
  const [before, after] = [await crossings(without, box), await crossings(withFocus, box)];
  const isPlain = (side) =>
    after[side].some((pixel, at, line) => {
      const differs = (other) => other === OFF_SCREEN || contrast(pixel, other) >= 3;
      const hasChanged = (index) => contrast(line[index], before[side][index]) >= 3;
      const hasEdge = (...steps) => steps.some((step) => differs(line[at + step]));
      return hasChanged(at) && hasChanged(at + 1) && hasEdge(-1, -2, -3) && hasEdge(2, 3, 4);
    });
  return Object.keys(after).filter((side) => !isPlain(side));
};
