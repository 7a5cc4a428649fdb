// Works hints out away from the page, so that drawing never waits for one.

import { findHint } from "./advice.js";

// Imported by a page, it does nothing.
if (typeof document === "undefined")
  addEventListener("message", ({ data: { puzzle, state } }) => postMessage(findHint(puzzle, state)));
