// A closer look at a large board: its camera, the buttons under it, and when the view follows the game.

/** @import { Cell } from "../../shell/types.js" */
/** @import { Surroundings } from "./hinter.js" */
/** @import { View } from "./view.js" */
import { Camera } from "../../shell/camera.js";
import { button, drawnIcon, fill, html, set } from "../../shell/dom.js";
import { LENS, Steering } from "../../shell/steering.js";

/** The zoom button makes a cell this wide, which is what 8x8 has on a phone. */
const THUMB_PX = 42;
const LEAST_ZOOM = 1.4;
/** In cells. A stroke that ends this near the stage's edge asks to see what lies beyond. */
const EDGE = 0.7;

/** @type {{name: string, direction: Cell, outline: string}[]} */
const SIDES = [
  { name: "left", direction: [-1, 0], outline: "M15 5l-7 7 7 7" },
  { name: "up", direction: [0, -1], outline: "M5 15l7-7 7 7" },
  { name: "down", direction: [0, 1], outline: "M5 9l7 7 7-7" },
  { name: "right", direction: [1, 0], outline: "M9 5l7 7-7 7" },
];

export class Zoom {
  #view;

  /**
   * @param {View} view On the stage already.
   * @param {Surroundings} host
   */
  constructor(view, host) {
    this.#view = view;
    this.camera = new Camera(view.root, view.bounds, this.#addTools(host));
    this.steering = new Steering(view.root, this.camera);
    this.showAll();
    // A phone that is turned has another part of the board in view.
    const resizing = new ResizeObserver(() => this.camera.zoomBy(1));
    resizing.observe(host.stage);
    host.signal.addEventListener("abort", () => resizing.disconnect());
  }

  showAll() {
    this.camera.reset(this.#view.bounds, false);
  }

  /**
   * About the cell that was last touched, or that the keyboard is on.
   * @param {number} factor
   */
  by(factor) {
    this.camera.zoomBy(factor);
    this.camera.centreOn(this.#view.cursor);
  }

  /** @param {Cell[]} cells The view moves only if it has none of them. */
  showAnyOf(cells) {
    if (cells.length > 0 && !cells.some((cell) => this.camera.shows(cell))) this.camera.glideTo(cells[0]);
  }

  /** @param {Cell[]} cells A short run. */
  showEachOf(cells) {
    if (!cells.every((cell) => this.camera.shows(cell))) this.camera.glideTo(cells[cells.length >> 1]);
  }

  /** @param {DOMPoint} point Where the pointer let go of a line that has further to go. */
  followStroke({ x, y }) {
    const { left, top, right, bottom } = this.camera.inView;
    const dx = Number(x > right - EDGE) - Number(x < left + EDGE);
    const dy = Number(y > bottom - EDGE) - Number(y < top + EDGE);
    this.camera.glideTowards([dx, dy]);
  }

  #toggle() {
    const cellPx = this.#view.root.getScreenCTM()?.a ?? THUMB_PX;
    if (this.camera.zoom > 1) this.camera.zoomBy(0);
    else this.by(Math.max(THUMB_PX / cellPx, LEAST_ZOOM));
  }

  /**
   * @param {Surroundings} host
   * @returns {() => void} Makes the buttons follow the camera.
   */
  #addTools({ tools, words: { t } }) {
    const lens = drawnIcon(LENS.in);
    const toggle = button(t("numberlink.zoom"), () => this.#toggle());
    set(toggle, { "data-tool": "zoom" }).prepend(lens);
    const arrows = SIDES.map(({ name, direction, outline }) => {
      const label = t(`numberlink.pan.${name}`);
      const arrow = button("", () => this.camera.glideTowards(direction));
      return fill(set(arrow, { "data-tool": name, "aria-label": label, title: label }), drawnIcon(outline));
    });
    fill(tools, html("div", { class: "numberlink-tools" }, ...arrows.toSpliced(2, 0, toggle)));

    return () => {
      const isZoomed = this.camera.zoom > 1;
      this.#view.root.classList.toggle("zoomed", isZoomed);
      set(toggle, { "aria-pressed": isZoomed });
      set(lens.children[0], { d: isZoomed ? LENS.out : LENS.in });
      for (const [index, { direction }] of SIDES.entries())
        set(arrows[index], { "aria-disabled": !this.camera.hasMoreTowards(direction) });
    };
  }
}
