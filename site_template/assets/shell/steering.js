// How a player moves a camera: by dragging, by pinching, with the wheel and with keys.

/** @import { Camera } from "./camera.js" */

/** A pointer that moves further than this is dragging. */
const SLOP_PX = 10;

/** @type {Record<string, number | undefined>} */
export const ZOOM_KEYS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };

/** Outlines for a zoom button. */
export const LENS = {
  in: "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l5 5M7.5 10.5h6M10.5 7.5v6",
  out: "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l5 5M7.5 10.5h6",
};

/** @typedef {{clientX: number, clientY: number}} Spot */

/** A game hands over the pointers that it has no use for. One pans, and two pinch. */
export class Steering {
  /** @type {Map<number, Spot>} */
  #pointers = new Map();
  #isDragging = false;
  #root;
  #camera;
  #onDrag;

  /**
   * @param {SVGSVGElement} root
   * @param {Camera} camera
   * @param {() => void} [onDrag] Called when the pointers move too far for a tap.
   */
  constructor(root, camera, onDrag = () => {}) {
    this.#root = root;
    this.#camera = camera;
    this.#onDrag = onDrag;
    root.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"]))
      root.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    root.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    preventFlings(root);
  }

  get pointerCount() {
    return this.#pointers.size;
  }

  /** @param {PointerEvent} event The latest of a pointer that is down. */
  take(event) {
    this.#pointers.set(event.pointerId, event);
    this.#root.setPointerCapture(event.pointerId);
    this.#isDragging = this.#pointers.size > 1;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const previous = this.#pointers.get(event.pointerId);
    if (!previous || (!this.#isDragging && distance(event, previous) < SLOP_PX)) return;
    this.#isDragging = true;
    this.#onDrag();
    this.#pointers.set(event.pointerId, event);
    const other = [...this.#pointers.values()].find((spot) => spot !== event);
    // Pinching about the finger that did not move also pans with the pair.
    if (other) this.#camera.zoomBy(distance(event, other) / (distance(previous, other) || 1), other);
    else this.#camera.pan(previous, event);
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    event.preventDefault();
    this.#camera.zoomBy(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 400)), event);
  }
}

/**
 * Chromium makes a fling of a quick stroke even where nothing scrolls, and spends the next tap on stopping it.
 * @param {SVGSVGElement} root
 */
export function preventFlings(root) {
  root.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
export function distance(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
