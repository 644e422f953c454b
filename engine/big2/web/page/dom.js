// Screens describe themselves anew at each change, and `patch` makes the document match. It keeps
// the elements that are still wanted, so that focus and a finger stay on them. No text is markup.

/** @typedef {Record<string, unknown>} Props */
/** @typedef {{ tag: string, props: Props, children: (Sketch | string)[] }} Sketch */
/** @typedef {Sketch | string | false | null | undefined} Child */

/** @type {WeakMap<Node, Sketch>} */
const sketches = new WeakMap();

/**
 * `tag` may carry classes, as in `p.pill`. Among `props`, `key` tells siblings apart, `onclick`
 * and the like are handlers, `--name` is a custom property, and the rest are attributes.
 * @param {string} tag @param {Props} props @param {(Child | Child[])[]} children @returns {Sketch}
 */
export function h(tag, props = {}, ...children) {
  const shown = children.flat().filter(child => child !== false && child != null);
  return { tag, props, children: shown };
}

/** @param {Element} parent @param {(Sketch | string)[]} wanted */
export function patch(parent, wanted) {
  const spare = [...parent.childNodes];
  const nodes = wanted.map(sketch => {
    const at = spare.findIndex(node => identity(sketches.get(node) ?? "") === identity(sketch));
    return update(at < 0 ? create(sketch) : spare.splice(at, 1)[0], sketch);
  });
  spare.forEach(node => node.remove());
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {Sketch | string} sketch */
function identity(sketch) {
  return typeof sketch === "string" ? "" : `${sketch.tag} ${sketch.props.key ?? ""}`;
}

/** @param {Sketch | string} sketch */
function create(sketch) {
  if (typeof sketch === "string") return document.createTextNode(sketch);
  const [name, ...classes] = sketch.tag.split(".");
  const element = name === "svg" || name === "path"
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  element.classList.add(...classes);
  return element;
}

/** @param {ChildNode} node @param {Sketch | string} sketch */
function update(node, sketch) {
  if (typeof sketch === "string") {
    if (node.nodeValue !== sketch) node.nodeValue = sketch;
    return node;
  }
  const element = /** @type {HTMLElement} */ (node);
  const before = sketches.get(node)?.props ?? {};
  for (const name in { ...before, ...sketch.props }) {
    const value = sketch.props[name];
    if (name === "key" || value === before[name]) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value == null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else element.setAttribute(name, String(value));
  }
  sketches.set(node, sketch);
  patch(element, sketch.children);
  return node;
}

/** Says something through a screen reader. @param {string} text */
export function announce(text) {
  const news = document.getElementById("news");
  if (!text || !news) return;
  news.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (news.childElementCount > 8) news.firstElementChild?.remove();
}
