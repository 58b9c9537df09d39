// Building the page. Text only ever becomes a text node, so markup in it stays text.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

export function download(name, blob) {
  const address = URL.createObjectURL(blob);
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export async function copy(text) {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  const [field, focused] = [element("textarea", {}, text), document.activeElement]; // plain HTTP has only the old way
  focused.after(field);
  field.select();
  document.execCommand("copy");
  field.remove();
  focused.focus();
}
