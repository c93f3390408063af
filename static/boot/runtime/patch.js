// Makes the changes that static/app/ui/changes.py finds. They come in one call, since each call from Python is slow.

/** The nodes of some HTML, parsed as if inside `parent`, which may be a table or a drawing. */
function parse(html, parent) {
  const context = new Range();
  context.selectNodeContents(parent);
  return context.createContextualFragment(html);
}

function change(node, edit) {
  if (typeof edit === "string") return node.replaceData(0, node.length, edit);
  if (edit.replace) return node.replaceWith(parse(edit.replace, node.parentNode));
  for (const [index, inner] of edit.children ?? []) change(node.childNodes[index], inner);
  while (edit.truncate !== undefined && node.childNodes.length > edit.truncate) node.lastChild.remove();
  if (edit.append) node.append(parse(edit.append, node));
  for (const name in edit.set) setAttribute(node, name, edit.set[name]);
}

function setAttribute(node, name, value) {
  if (value === null) node.removeAttribute(name);
  else node.setAttribute(name, value);
  // Once a control has been used, these attributes no longer say what it shows.
  if (name === "checked" || name === "selected") node[name] = value !== null;
  if (name === "value" && node.name) node.value = value ?? "";
}

export const patch = (parent, editJson) => change(parent.firstElementChild, JSON.parse(editJson));

/** Show some HTML from scratch, unless the very same is there already. */
export function draw(parent, html) {
  const fresh = parse(html, parent).firstChild;
  if (!parent.firstElementChild?.isEqualNode(fresh)) parent.replaceChildren(fresh);
}

/** The element that has the focus, if it is inside `parent`. */
export const focusWithin = (parent) => (parent.contains(document.activeElement) ? document.activeElement : undefined);

/** Have screen readers say something. */
export const announce = (text) => document.getElementById("news").replaceChildren(text);
