// The panel of scorecards, before Python is up and after.

export const panel = () => document.querySelector("[data-sheet]");

export const isUnfolded = () => Boolean(document.querySelector("[data-sheet][data-open]"));

/** The button that folds and unfolds the panel, or null in a layout where the stylesheet hides it. */
export function foldButton() {
  const button = document.querySelector('[data-action="fold"]');
  return button?.offsetWidth ? button : null;
}
