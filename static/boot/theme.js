// Light or dark: the player's choice, or else the system's. static/styles/palette.css reads `data-theme`.
const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Show the page in "light" or "dark". With anything else, it follows the system. */
export function showTheme(choice) {
  systemIsDark.onchange = () => showTheme(choice);
  const isDark = choice === "dark" || (choice !== "light" && systemIsDark.matches);
  root.dataset.theme = isDark ? "dark" : "light";
  for (const colour of document.querySelectorAll('meta[name="theme-color"]')) {
    colour.media = colour.dataset.theme === root.dataset.theme ? "all" : "not all";
  }
}
