// The board takes the room that its neighbours leave, and must never move under a finger.

import { set } from "../dom.js";

/**
 * While a pointer is down on the stage, its neighbours keep their heights: a notice waits for the lift.
 * @param {HTMLElement} root
 * @param {HTMLElement} stage
 * @param {AbortSignal} signal
 * @returns {() => void} Lets go at once.
 */
export function holdSteady(root, stage, signal) {
  /** @type {Set<number>} */
  const pointers = new Set();
  /** @type {[part: Element, style: string | null][]} */
  let held = [];
  const letGo = () => {
    for (const [part, style] of held) set(part, { style });
    held = [];
    pointers.clear();
  };
  /** @param {PointerEvent} event */
  const press = ({ pointerId, isPrimary }) => {
    // A first finger means that no other is down, even if its lift was never heard of.
    if (isPrimary) letGo();
    if (pointers.add(pointerId).size > 1) return;
    const neighbours = around(stage, root);
    const styles = neighbours.map((part) => {
      const { display, height } = getComputedStyle(part);
      return `display: ${display}; height: ${height}; overflow: hidden`;
    });
    held = neighbours.map((part) => [part, part.getAttribute("style")]);
    held.forEach(([part, style], index) => set(part, { style: `${style ?? ""}; ${styles[index]}` }));
  };
  /** @param {PointerEvent} event */
  const lift = ({ pointerId }) => {
    if (pointers.delete(pointerId) && pointers.size === 0) letGo();
  };
  stage.addEventListener("pointerdown", press, { signal, capture: true });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  signal.addEventListener("abort", letGo);
  return letGo;
}

/**
 * All that is in the root and is neither in the part nor holds it.
 * @param {Element} part
 * @param {Element} root
 * @returns {Element[]}
 */
function around(part, root) {
  const parent = part.parentElement;
  if (part === root || !parent) return [];
  return [...[...parent.children].filter((other) => other !== part), ...around(parent, root)];
}
