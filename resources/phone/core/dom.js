// Screens describe themselves with `h`, and `patch` makes the page match, keeping focus and scroll.
// Strings only ever become text nodes, so nothing that a person types is read as markup.

const drawn = new WeakMap();
const LIVE = new Set(["value", "checked"]);

/** `h("p.muted", { title }, "text")`. A child that is null or false keeps its place empty. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const props = rest[0]?.constructor === Object && !rest[0].tag ? rest.shift() : {};
  const marks = Object.keys(props.marks ?? {}).filter((mark) => props.marks[mark]);
  const { key = selector, mounted, drawn: after, marks: _, ...attributes } = props;
  attributes.class = [...classes, ...marks].join(" ") || null;
  return { tag: tag || "div", key, mounted, after, attributes, children: rest.flat(Infinity) };
}

export function patch(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    if (child?.tag) patchElement(parent, old, child);
    else patchText(parent, old, child === false ? "" : String(child ?? ""));
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function place(parent, old, node) {
  if (old) old.replaceWith(node);
  else parent.append(node);
  return node;
}

function patchText(parent, old, text) {
  if (old?.nodeType !== Node.TEXT_NODE) place(parent, old, document.createTextNode(text));
  else if (old.data !== text) old.data = text;
}

function patchElement(parent, old, wanted) {
  const before = drawn.get(old);
  const kept = before?.tag === wanted.tag && before.key === wanted.key;
  const element = kept ? old : place(parent, old, document.createElement(wanted.tag));
  const had = kept ? before.attributes : {};
  for (const name of Object.keys({ ...had, ...wanted.attributes })) {
    setAttribute(element, name, wanted.attributes[name], had[name]);
  }
  drawn.set(element, wanted);
  patch(element, wanted.children);
  if (!kept && wanted.mounted) queueMicrotask(() => wanted.mounted(element));
  if (wanted.after) queueMicrotask(() => wanted.after(element));
}

function setAttribute(element, name, value, had) {
  if (name === "style") {
    for (const key of Object.keys({ ...had, ...value })) {
      if (value?.[key] !== had?.[key]) element.style.setProperty(key, value?.[key] ?? "");
    }
  } else if (name.startsWith("on") || LIVE.has(name)) {
    if (element[name] !== value) element[name] = value;
  } else if (value !== had) {
    const spelled = name.startsWith("aria-");
    if (value == null || (value === false && !spelled)) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !spelled ? "" : value);
  }
}
