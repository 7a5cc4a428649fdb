// The types of <puzzle-board>, which player.js defines.

export interface PuzzleBoardElement extends HTMLElement {
  /** The address of a pack. */
  src: string;
  /** The puzzle's place in that pack, counted from 0. */
  index: number;
  /** One entry of a pack's `puzzles`, which the element checks. Unless it is null, it replaces `src`. */
  puzzle: object | null;
  theme: "auto" | "light" | "dark";
}

interface AboutPuzzle {
  source: "puzzlepack";
  id: string;
  game: string;
  /** YYYY-MM-DD, or null if this is not a daily puzzle. */
  date: string | null;
  /** The width and height, such as 7x7. */
  size: string;
  difficulty: "easy" | "medium" | "hard" | "expert";
}

/** The `detail` of a `puzzlepack` event, and the data of a message from an embed. */
export type PuzzleMessage = AboutPuzzle &
  (
    | { type: "ready"; solved: boolean }
    | { type: "started" }
    | { type: "hint" }
    | { type: "solved"; seconds: number; moves: number; hints: number; replay: boolean }
  );

declare global {
  interface HTMLElementTagNameMap {
    "puzzle-board": PuzzleBoardElement;
  }
  interface GlobalEventHandlersEventMap {
    puzzlepack: CustomEvent<PuzzleMessage>;
  }
}
