// Helpers that build and find elements. Text is always inserted as text, never as markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | false} Child */
/** @typedef {{clientX: number, clientY: number}} ScreenPoint */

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
 * Sets attributes. Null or undefined removes one. An unchanged attribute is skipped, to avoid a new layout.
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
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no element #${id}`);
  return /** @type {E} */ (element);
}

/**
 * Finds an element around a board by id, or by `data-part` on a page that has several boards.
 * @param {HTMLElement} root
 * @param {string} name
 * @returns {HTMLElement} If the page has no such element, a detached one that is safe to write to.
 */
export function partOf(root, name) {
  return root.querySelector(`[data-part="${name}"], #${name}`) ?? html("div");
}

/** @param {string} name An icon from parts/icons.html. */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));
}

/** @param {string} d SVG path data in a 24 by 24 square, for an icon that is not in parts/icons.html. */
export function drawnIcon(d) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));
}

/**
 * @param {Child} content
 * @param {() => void} action
 * @param {Attributes} [attributes]
 */
export function button(content, action, attributes) {
  const element = html("button", { type: "button", class: "button", ...attributes }, content);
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
 * Converts a pointer's position to the coordinates of an SVG drawing.
 * @param {SVGSVGElement} drawing
 * @param {ScreenPoint} pointer
 */
export function pointIn(drawing, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
}

/**
 * Whether the page should handle a key press. The browser gets shortcuts, and an open dialog gets all keys.
 * @param {KeyboardEvent} event
 */
export function isPlainKey(event) {
  return !(event.ctrlKey || event.metaKey || event.altKey || dialogIsOpen(event.target));
}

/** @param {HTMLDialogElement} dialog Its content must fill it, or a click in it also closes it. */
export function closeOnBackdropClick(dialog) {
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}

/** @param {EventTarget | null} [near] If this is in a shadow root, only that root's dialogs count. */
export function dialogIsOpen(near) {
  const scope = /** @type {ParentNode} */ (near instanceof Node ? near.getRootNode() : document);
  return scope.querySelector("dialog[open]") !== null;
}

/** @param {Node} near Unlike `document.activeElement`, this looks inside the shadow root that `near` is in. */
export function focusedElement(near) {
  return /** @type {Document | ShadowRoot} */ (near.getRootNode()).activeElement;
}

export function allowsMotion() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
