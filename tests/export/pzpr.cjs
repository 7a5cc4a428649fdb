// Reads [{url, solution}] on standard input, and prints what the pzpr package makes of each.
const pzpr = require("pzpr");

const results = JSON.parse(require("node:fs").readFileSync(0, "utf8")).map(({ url, solution }) => {
  const puzzle = new pzpr.Puzzle().open(url);
  const { board } = puzzle;
  const cells = Array.from({ length: board.cell.length }, (_, index) => board.cell[index]);
  const clues = cells.filter((cell) => cell.qnum > 0).map((cell) => [cell.qnum, cell.bx >> 1, cell.by >> 1]);
  const solvedBlank = puzzle.check(true).complete;
  for (const path of solution) {
    path.slice(1).forEach(([x, y], step) => board.getb(x + path[step][0] + 1, y + path[step][1] + 1).setLine());
  }
  return { size: [board.cols, board.rows], clues, solvedBlank, solved: puzzle.check(true).complete };
});
console.log(JSON.stringify(results));
