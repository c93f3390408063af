// The card that says why Python could not start. Its words cannot come from the app's catalogues,
// which Python reads.
import WORDS from "./failure.json";

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Show the first failure. An error's `reason` names its text; by default, Python has failed. */
export function fail(error) {
  console.error(error);
  if (document.getElementById("failure")) return;
  const words = WORDS[document.documentElement.lang] ?? WORDS.en;
  const reason = error.reason ?? (error.name === "CompileError" ? "browser" : "python");
  const card = element(
    "dialog",
    { id: "failure", className: "failure", oncancel: (event) => event.preventDefault() },
    element("h1", { id: "failure-title" }, words.title),
    element("p", { id: "failure-why" }, words[reason]),
    element("details", {}, element("summary", {}, words.details), element("pre", { lang: "en" }, String(error))),
    element("button", { autofocus: true, onclick: () => location.reload() }, words.retry),
  );
  card.dataset.reason = reason;
  card.setAttribute("role", "alertdialog");
  card.setAttribute("aria-labelledby", "failure-title");
  card.setAttribute("aria-describedby", "failure-why");
  document.getElementById("loading").hidden = true;
  document.body.append(card);
  if (card.showModal) card.showModal();
  else document.getElementById("app").hidden = true;
}
