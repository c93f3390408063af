// The score sheet as the page shows it, before Python is up and after.

export const sheet = () => document.querySelector("[data-sheet]");

export const isUnfolded = () => Boolean(document.querySelector("[data-sheet][data-open]"));

/** The button that folds and unfolds the sheet, or null in a layout where the stylesheet hides it. */
export function foldButton() {
  const button = document.querySelector('[data-action="fold"]');
  return button?.offsetWidth ? button : null;
}
