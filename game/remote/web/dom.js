// Brings elements in line with their descriptions. Text is only ever set as text.

/** A tap this soon after a button changed was aimed at what it was before. */
const REACTION_MS = 350;
const SVG_TAGS = new Set(["svg", "polygon", "circle", "image", "rect"]);

/** @type {WeakMap<Element, {shape: Shape, before: Send | undefined, changedAt: number}>} */
const known = new WeakMap();

/**
 * What a tap on the element means, or nothing if it has only just appeared.
 * @param {Element} element
 */
export function meaning(element) {
  const entry = known.get(element);
  return entry && (performance.now() - entry.changedAt < REACTION_MS ? entry.before : entry.shape.send);
}

/**
 * @param {Element} parent
 * @param {Shape[]} shapes
 */
export function show(parent, shapes) {
  const spare = [...parent.children];
  const wanted = shapes.map((shape) => {
    const place = spare.findIndex((old) => old.localName === shape.tag && known.get(old)?.shape.key === shape.key);
    return update(place < 0 ? create(shape.tag) : spare.splice(place, 1)[0], shape);
  });
  spare.forEach((old) => old.remove());
  wanted.forEach((element, place) => {
    if (parent.children[place] !== element) parent.insertBefore(element, parent.children[place] ?? null);
  });
}

/** @param {string} tag */
function create(tag) {
  return SVG_TAGS.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

/**
 * @param {Element} element
 * @param {Shape} shape
 */
function update(element, shape) {
  const old = known.get(element);
  const same = old && JSON.stringify(old.shape.send) === JSON.stringify(shape.send);
  known.set(element, same ? { ...old, shape } : { shape, before: old?.shape.send, changedAt: performance.now() });
  for (const name of Object.keys({ ...old?.shape.attributes, ...shape.attributes })) {
    const value = shape.attributes?.[name] ?? null;
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (element instanceof HTMLElement) {
    for (const name of Object.keys({ ...old?.shape.style, ...shape.style })) {
      element.style.setProperty(name, shape.style?.[name] ?? "");
    }
  }
  if (shape.text === undefined) {
    if (old?.shape.text !== undefined) element.textContent = "";
    show(element, shape.children ?? []);
  } else if (element.textContent !== shape.text) {
    element.textContent = shape.text;
  }
  return element;
}
