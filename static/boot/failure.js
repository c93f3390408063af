// The dialog that says why Python could not start.
// Its texts are in failure.json, because the app's own translations need Python.
import TEXTS from "./failure.json";

function createElement(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Log an error, and show it unless one is already shown. `error.reason` picks the text in failure.json. */
export function showFailure(error) {
  console.error(error);
  if (document.getElementById("failure")) return;
  const texts = TEXTS[document.documentElement.lang] ?? TEXTS.en;
  const reason = error.reason ?? (error.name === "CompileError" ? "browser" : "python");
  const dialog = createElement(
    "dialog",
    { id: "failure", className: "failure" },
    createElement("h1", { id: "failure-title" }, texts.title),
    createElement("p", { id: "failure-why" }, texts[reason]),
    createElement(
      "details",
      {},
      createElement("summary", {}, texts.details),
      createElement("pre", { lang: "en" }, String(error)),
    ),
    createElement("button", { onclick: () => location.reload() }, texts.retry),
  );
  dialog.dataset.reason = reason;
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-labelledby", "failure-title");
  dialog.setAttribute("aria-describedby", "failure-why");
  document.getElementById("loading").hidden = true;
  document.body.append(dialog);
  // It is not modal, since Escape and Back can always close a modal dialog, and nothing works behind this one.
  dialog.setAttribute("open", "");
  document.getElementById("app").setAttribute("inert", "");
  dialog.querySelector("button").focus();
}
