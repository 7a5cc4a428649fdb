// Builds elements. Text always goes in as text, never as markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * Null and undefined remove an attribute. One that is already right is left alone, which spares a layout.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Replaces an element's children, leaving out null and false.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== null && child !== false));
  return element;
}

/**
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [kind]
 * @returns {E}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks its #${id}`);
  return /** @type {E} */ (element);
}

/**
 * One of the elements around a board. A page with several boards can't repeat an id, and uses `data-part`.
 * @param {HTMLElement} root
 * @param {string} name
 * @returns {HTMLElement} One that is shown nowhere, if the page does without it.
 */
export function partOf(root, name) {
  return root.querySelector(`[data-part="${name}"], #${name}`) ?? html("div");
}

/** @param {string} name One of those in parts/icons.html. */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));
}

/** @param {string} d An outline in a square of 24, for an icon that a game brings with it. */
export function drawnIcon(d) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action) {
  const element = html("button", { type: "button", class: "button" }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * The rows of a description list.
 * @param {import("./types.js").Figure[]} figures
 */
export function figureRows(figures) {
  return figures.map(([label, value]) => html("div", {}, html("dt", {}, label), html("dd", {}, value)));
}

/**
 * Where a pointer is, in a drawing's own units.
 * @param {SVGSVGElement} drawing
 * @param {{clientX: number, clientY: number}} pointer
 */
export function pointIn(drawing, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
}

/**
 * Whether a key press is the page's to act on, rather than the browser's or a dialog's.
 * @param {KeyboardEvent} event
 */
export function isPlainKey(event) {
  return !(event.ctrlKey || event.metaKey || event.altKey || dialogIsOpen());
}

export function dialogIsOpen() {
  return document.querySelector("dialog[open]") !== null;
}

export function motionIsWelcome() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
