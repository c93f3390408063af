// Only `make dev` adds this to the page. It reloads the page or swaps its styles after an edit, and shows errors.
{
  const { code } = document.currentScript.dataset;
  const STYLES = 'link[rel="stylesheet"]';

  // A service worker would go on serving the release that it has.
  delete Navigator.prototype.serviceWorker;

  // As a popover it lies over any dialog, and a tap beside it puts it away.
  const notice = Object.assign(document.createElement("pre"), { id: "dev-error", popover: "auto" });
  notice.style.cssText = `inset: 0 0 auto; width: auto; max-height: 70vh; margin: 0; padding: 1em; border: 0;
    font: 13px/1.4 monospace; white-space: pre-wrap; color: #fff; background: #8b1a1a`;

  function showError(text) {
    notice.textContent = text;
    document.documentElement.append(notice);
    notice.togglePopover(Boolean(text));
    notice.scrollTop = notice.scrollHeight; // A traceback ends with its cause.
  }

  // What Python raises in the page ends up here.
  const logError = console.error;
  console.error = (...problem) => {
    logError(...problem);
    showError(problem.join(" "));
  };

  /** Link the latest style sheet, and drop the old one once that has loaded, so that nothing flashes. */
  async function swapStyles() {
    const page = new DOMParser().parseFromString(await (await fetch(".")).text(), "text/html");
    const href = page.querySelector(STYLES)?.getAttribute("href");
    const links = [...document.querySelectorAll(STYLES)];
    if (!href || links.at(-1).getAttribute("href") === href) return;
    const onload = () => links.map((link) => link.remove());
    links.at(-1).after(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload }));
  }

  let buildError = "";
  new EventSource("status").onmessage = ({ data }) => {
    const status = JSON.parse(data);
    if (status.error || buildError) showError(status.error);
    buildError = status.error;
    if (buildError) return;
    if (status.code === code) swapStyles();
    else location.reload();
  };
}
