numberlink:
  name: Numberlink
  tagline: Join the pairs and fill every cell.
  description: A new Numberlink puzzle every day, in four difficulties. Join the pairs and fill every cell.
  level:
    easy: Easy
    medium: Medium
    hard: Hard
    expert: Expert
  goal: Drag from a number to its twin. Join every pair and fill every cell.
  doubles_back: On this board, a path has to double back beside itself.
  print_rules: >-
    Join each pair of equal numbers with one line that runs from cell to cell, across or down but never
    diagonally. Lines may not cross, branch or share a cell. Every cell must be used, and there is exactly
    one solution.
  lesson:
    1: Drag from a number to its twin, through cells that share a side.
    2: Paths never cross or share a cell, so leave the others a way through.
    3: You win when every pair is joined and every cell is filled.
    4: Start in the corners. A line can begin in any empty cell, and is grey until it meets a number.
  controls: >-
    Drag from a number, from anywhere on a line, or from an empty cell. Lines join where their ends meet. Go
    back along a line to shorten it. Tap a number to clear its path, or the end of a grey line to erase it.
    You can also tap cell by cell. Lines block each other, unless you turn on cutting in Settings. Boards over
    10×10 zoom: pinch, scroll or press Zoom. To move around, press Move and drag, use two fingers or press the
    arrows. Let go of a line at the edge of the view, and the view follows it.
  keys: >-
    Arrow keys move. Space or Enter starts or picks up a line, and drops it. Escape cancels. + and − zoom a
    large board. Full stop and comma step through a hint’s reasons.
  switch:
    cut: Dragging cuts through other paths
  background: >-
    Puzzles about joining points without crossing are more than a century old. The Japanese publisher Nikoli
    made the grid version popular. Every board here is newly generated, and two independent solvers prove
    that it has just one solution.
  board: "Numberlink board, {width} columns by {height} rows"
  zoom: Zoom
  move: Move
  moving: Drag to move the board. Press Move again to draw.
  pan:
    left: Show more to the left
    up: Show more above
    down: Show more below
    right: Show more to the right
  pairs: Pairs
  cells: Cells
  left_over:
    one: "Every pair is joined, but {count} marked cell is still empty."
    other: "Every pair is joined, but {count} marked cells are still empty."
  hint: "Take {number} from row {row}, column {column}: {steps}."
  hint_loose: "Draw a line from row {row}, column {column}: {steps}."
  hint_wrong: "Each crossed step of {number} is wrong, from row {row}, column {column}."
  hint_wrong_pair: Crossed steps are wrong. Faded steps are another pair’s.
  hint_wrong_steps:
    one: The crossed step is wrong.
    other: The crossed steps are wrong.
  thinking: Looking for a hint…
  why:
    one_way: "From the marked cell, {number} has only one way to go."
    corner: The marked corner must be filled, and has only two open sides.
    two_sides: The marked cell must be filled, and has only two open sides.
    loose_end: The line in the marked cell has only one way to go on.
    forced: Each marked cell must be filled, and has no open side to spare.
    # Nothing shows this text. The key stays, so that an operator's file that sets it still builds.
    pencil: The dashed lines are forced.
    no_way_through: "Past the cross, {number} could never get to its twin."
    twins_meet: "No path here runs beside itself, so the two ends of {number} must join."
    u_turn: No path here runs beside itself, so the crossed U-turn is out.
    u_turns: No path here runs beside itself, so the crossed U-turns are out.
    would_touch: The crossed step would make a path run beside itself. None here does.
    suppose_with: Suppose that a path takes the step with the question mark.
    suppose_without: Suppose that no path takes the step with the question mark.
    then: "Then {trouble}."
    failed_with: That can’t be, so the step is crossed out.
    failed_without: That can’t be, so a path does take that step.
    with: "The “?” step is out: {trouble}."
    without: "The “?” step is needed, or {trouble}."
    as_drawn: "Like this, {trouble}."
    so: "So {number} follows the arrow."
    leads: "In the end, {number} follows the arrow."
    so_loose: So draw a line along the arrow.
    leads_loose: In the end, a line follows the arrow.
    only_arrow: That leaves only the arrow.
  trouble:
    parted: "{number} can no longer reach its twin"
    stuck: "{number} would have no way out"
    dead_end: the marked cell would be a dead end
    branch: too many lines would meet in one cell
    clash: "{number} would run into {other}"
    loop: a line would close into a loop
    unreachable: no pair could fill the striped area
    touch: "{number} would run beside itself"
    loose_touch: a line would run beside itself
  learn:
    title: Solve without guessing
    goal: Finish this little board. Hint gives the reason for each step.
    next: Next lesson
    first: First lesson
    count:
      name: Corners first
      text: >-
        A path enters and leaves every empty cell, and a corner has only two open sides. So start in the
        corners: drag along the arrow. Your line is grey until it meets a number. Then look for other cells
        with no side to spare.
    reach:
      name: Reach the twin
      text: Before you take a path somewhere, check that it could still get to its twin from there.
    no-touch:
      name: Tight U-turns
      text: >-
        A tight U-turn is three steps inside one 2×2 square. No path makes one, or runs beside itself, because
        the shortcut would be a second solution. Wider bends are fine. If a board breaks this rule, the text
        under it says so.
    what-if:
      name: What if?
      text: >-
        When nothing is forced, suppose that a path takes a step, or that none does, and follow what that
        forces. If it ends badly, the opposite is true. Press Why? to watch it happen.
  steps:
    why: Why?
    next: Next step
    back: Previous step
    done: Close the hint
    offer: The Why button, or the full stop key, gives the steps.
    position: "Step {step} of {steps}."
  places:
    cell: "row {row}, column {column}"
    link: "{from} to {to}"
    marked: "Marked: {places}."
    line: "Dashed: {places}."
    wrong: "Wrong: {places}."
    misplaced: "Faded: {places}."
    cross: "Crossed: {places}."
    question: "Question mark: {places}."
    more: and more
  step:
    up: up
    down: down
    left: left
    right: right
  at: "Row {row}, column {column}: {content}."
  empty: empty
  end: "number {number}"
  joined_end: "number {number}, joined"
  path: "path of {number}"
  loose: grey line
  loose_end: end of a grey line
  hole: not part of the board
  picked_up_loose: Drawing a grey line. Space drops it.
  dropped_loose: Grey line dropped.
  no_line: The cell is empty.
  picked_up: "Drawing {number}. Its other end is at row {row}, column {column}. Space drops the path."
  reached: "Pair {number} is joined. Space drops the path."
  dropped: "Path {number} dropped."
  joined: "Pair {number} joined."
  cancelled: Cancelled.
  blocked: Blocked.
  nothing_here: A line can’t start here.
