// Zooming on a large board: the camera, its buttons, and the rules for when the view follows the game.

/** @import { Cell } from "../../shell/types.js" */
/** @import { BoardHost } from "./board.js" */
/** @import { Pen } from "./pen.js" */
/** @import { View } from "./view.js" */
import { Camera } from "../../shell/camera.js";
import { button, drawnIcon, fill, html, set, svg } from "../../shell/dom.js";
import { Steering, ZOOM_ICONS } from "../../shell/steering.js";
import { pointerTo, positionBars } from "./bearings.js";

/** The zoom button makes a cell this wide, which is the size of an 8x8 board's cells on a phone. */
const ZOOMED_CELL_PX = 42;
const MIN_ZOOM = 1.4;
/** When a stroke ends within this many cells of the stage's edge, the view pans past that edge. */
const EDGE = 0.7;

const MOVE_ICON =
  "M8 13V6a1.5 1.5 0 0 1 3 0v5V4.5a1.5 1.5 0 0 1 3 0V11V6a1.5 1.5 0 0 1 3 0v6V9a1.5 1.5 0 0 1 3 0v6" +
  "a6 6 0 0 1-6 6h-1.5a6 6 0 0 1-5-2.7L4 13.5a1.5 1.5 0 0 1 2.4-1.8z";

/** @type {{name: string, direction: Cell, outline: string}[]} */
const SIDES = [
  { name: "left", direction: [-1, 0], outline: "M15 5l-7 7 7 7" },
  { name: "up", direction: [0, -1], outline: "M5 15l7-7 7 7" },
  { name: "down", direction: [0, 1], outline: "M5 9l7 7 7-7" },
  { name: "right", direction: [1, 0], outline: "M9 5l7 7-7 7" },
];

export class Zoom {
  /** Whether the Move button is on. A drag then moves the view, and draws nothing. */
  isMoving = false;
  /** @type {Cell | null} Where a hint is. Zoom goes to it. */
  hinted = null;
  #view;
  #pen;
  #bearings = svg("g");

  /**
   * @param {View} view It must already be on the stage.
   * @param {Pen} pen
   * @param {BoardHost} host
   */
  constructor(view, pen, host) {
    this.#view = view;
    this.#pen = pen;
    view.root.append(this.#bearings);
    this.camera = new Camera(view.root, view.bounds, this.#addTools(host));
    this.gestures = new Steering(view.root, this.camera);
    this.showAll();
    // Rotating a phone changes which part of the board is visible.
    const resizing = new ResizeObserver(() => this.camera.zoomBy(1));
    resizing.observe(host.stage);
    host.signal.addEventListener("abort", () => resizing.disconnect());
  }

  get cellPx() {
    return this.#view.root.getScreenCTM()?.a ?? ZOOMED_CELL_PX;
  }

  showAll() {
    this.camera.reset(this.#view.bounds, false);
  }

  /**
   * Zooms around the hint, or else the cell that was last touched or that the keyboard is on.
   * @param {number} factor
   */
  by(factor) {
    this.camera.zoomBy(factor);
    this.camera.centreOn(this.hinted ?? this.#view.cursor);
  }

  showBearings() {
    const { camera } = this;
    if (camera.zoom === 1) return void fill(this.#bearings);
    const { stroke, goal, pair } = this.#pen;
    const pointer = stroke && goal && !camera.shows(goal) && pointerTo(camera.inView, goal, pair);
    fill(this.#bearings, positionBars(camera.inView, this.#view.bounds), pointer);
  }

  /** @param {Cell[]} cells The view moves only if none of these cells is visible. */
  revealAnyOf(cells) {
    if (cells.length > 0 && !cells.some((cell) => this.camera.shows(cell))) this.camera.glideTo(cells[0]);
  }

  /** @param {Cell[]} cells A few adjacent cells. The view moves unless all of them are visible. */
  revealAllOf(cells) {
    if (!cells.every((cell) => this.camera.shows(cell))) this.camera.glideTo(cells[cells.length >> 1]);
  }

  /** @param {DOMPoint} point Where the pointer released an unfinished line. */
  followStroke({ x, y }) {
    const { left, top, right, bottom } = this.camera.inView;
    const dx = Number(x > right - EDGE) - Number(x < left + EDGE);
    const dy = Number(y > bottom - EDGE) - Number(y < top + EDGE);
    this.camera.glideTowards([dx, dy]);
  }

  #toggle() {
    if (this.camera.zoom > 1) this.camera.zoomBy(0);
    else this.by(Math.max(ZOOMED_CELL_PX / this.cellPx, MIN_ZOOM));
  }

  /**
   * @param {BoardHost} host
   * @returns {() => void} A function that updates the buttons and the bearings after the camera moves.
   */
  #addTools({ stage, tools, say, words: { t } }) {
    const zoomIcon = drawnIcon(ZOOM_ICONS.in);
    const toggle = button(t("numberlink.zoom"), () => this.#toggle(), { "data-tool": "zoom" });
    toggle.prepend(zoomIcon);
    let removeMessage = () => {};
    /** @param {boolean} isMoving */
    const setMoving = (isMoving) => {
      this.isMoving = isMoving;
      this.#view.root.classList.toggle("moving", isMoving);
      set(mover, { "aria-pressed": isMoving });
      removeMessage();
      if (isMoving && !stage.dataset.hint) removeMessage = say(t("numberlink.moving"));
    };
    const toggleMoving = () => setMoving(!this.isMoving && this.camera.zoom > 1);
    const mover = button(t("numberlink.move"), toggleMoving, { "data-tool": "move" });
    mover.prepend(drawnIcon(MOVE_ICON));
    const arrows = SIDES.map(({ name, direction, outline }) => {
      const label = t(`numberlink.pan.${name}`);
      const attributes = { "data-tool": name, "aria-label": label, title: label };
      return button(drawnIcon(outline), () => this.camera.glideTowards(direction), attributes);
    });
    fill(tools, html("div", { class: "numberlink-tools" }, ...arrows.toSpliced(2, 0, toggle, mover)));

    return () => {
      const isZoomed = this.camera.zoom > 1;
      this.#view.root.classList.toggle("zoomed", isZoomed);
      this.showBearings();
      if (!isZoomed) setMoving(false);
      set(mover, { "aria-disabled": !isZoomed });
      set(toggle, { "aria-pressed": isZoomed });
      set(zoomIcon.children[0], { d: isZoomed ? ZOOM_ICONS.out : ZOOM_ICONS.in });
      for (const [index, { direction }] of SIDES.entries())
        set(arrows[index], { "aria-disabled": !this.camera.hasMoreTowards(direction) });
    };
  }
}
