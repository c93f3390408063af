// Makes the changes that static/app/ui/changes.py lists. They come in one call, since each call from Python is slow.

/** The nodes of some HTML, parsed as if inside `parent`, which may be a table or a drawing. */
function parse(html, parent) {
  const context = new Range();
  context.selectNodeContents(parent);
  return context.createContextualFragment(html);
}

const KINDS = {
  text: (node, text) => node.replaceData(0, node.length, text),
  replace: (node, html) => node.replaceWith(parse(html, node.parentNode)),
  append: (node, html) => node.append(parse(html, node)),
  truncate(node, length) {
    while (node.childNodes.length > length) node.lastChild.remove();
  },
  attributes(node, values) {
    for (const [name, value] of Object.entries(values)) {
      if (value === null) node.removeAttribute(name);
      else node.setAttribute(name, value);
      // Once a control has been used, these attributes no longer say what it shows.
      if (name === "checked" || name === "selected") node[name] = value !== null;
      if (name === "value" && node.name) node.value = value ?? "";
    }
  },
};

export function patch(parent, changesJson) {
  for (const [kind, path, detail] of JSON.parse(changesJson)) {
    const node = path.reduce((above, index) => above.childNodes[index], parent.firstElementChild);
    KINDS[kind](node, detail);
  }
}

/** Show some HTML from scratch, unless the very same is there already. */
export function draw(parent, html) {
  const fresh = parse(html, parent).firstChild;
  if (!parent.firstElementChild?.isEqualNode(fresh)) parent.replaceChildren(fresh);
}
