# {name} stands for a value. `one` and `other` are plural forms, chosen by {count}.
language: English

site:
  description: "Free logic puzzles, new every day. Each has exactly one solution. No account, no adverts, no tracking."
  needs_script: The puzzles need JavaScript. Without it, you can still download them.
  needs_server: Browsers don’t run this site from a file. Start “puzzlepack serve”, or put it on a web server.
  close: Close
  dismiss: Dismiss
  retry: Try again
  load_failed: The puzzles could not be loaded. Check your connection.
  storage_failed: This browser is not saving your progress. You can play, but it is lost when you leave.

nav:
  label: Site
  home: Home
  today: Today
  archive: Archive
  downloads: Downloads
  print: Print
  languages: Language

status:
  solved: solved
  started: in progress
  new: not started

home:
  heading: Today’s puzzles
  play: Play
  resume: Continue
  practise: Play a practice puzzle
  solved: "{count} of {total} solved"
  grid: "Today’s {game} puzzles"
  streak:
    one: "{count}-day streak"
    other: "{count}-day streak"
  promise: Every puzzle is proved to have exactly one solution. Your progress stays on this device.

absent:
  future: "The puzzles for {date} are not out yet."
  early: "The first puzzles come out on {date}."
  ended: "There are no new puzzles yet. The latest are from {date}."
  gap: "There are no puzzles for {date}."
  practice: That practice puzzle is no longer here.
  nothing: There are no puzzles here yet.
  today: Play today’s puzzle
  archive: Open the archive

play:
  size: Size
  level: Difficulty
  puzzle: "{size} {level}"
  practice: Practice
  loading: Loading…
  actions: Game
  undo: Undo
  redo: Redo
  restart: Restart
  hint: Hint
  new: New game
  time: Time
  moves: Moves
  hints: Hints
  par: Par
  undone: Move undone.
  redone: Move redone.
  restarted: Back at the start. Undo brings your moves back.
  from_archive: "No practice puzzles are left, so here is the one from {date}."
  repeat: You have seen them all. This is the one you played longest ago.
  no_other: There is no other puzzle of this size and difficulty yet.
  new_day: A new day’s puzzles are out.
  new_day_action: Play

result:
  solved: Solved!
  flawless: Solved at par!
  next: "Next: {puzzle}"
  another: Another puzzle
  share: Share
  copied: Copied
  copy_by_hand: "Copy your result: {text}"
  moves:
    one: "{count} move"
    other: "{count} moves"
  hints:
    one: "{count} hint"
    other: "{count} hints"
  no_hints: no hints
  par: "par {par}"

help:
  title: How to play
  controls: Controls
  keyboard: Keyboard
  background: Background
  shortcuts: Z undoes, Y redoes and H gives a hint.

stats:
  title: Statistics
  solved: Solved
  streak: Streak
  best_streak: Best streak
  unaided: No hints
  best_times: Best time, and puzzles solved
  counts: Puzzles solved
  none: Nothing solved yet.
  streak_rule: A day joins your streak when you begin one of its puzzles on that day, and then solve it.

settings:
  title: Settings
  theme: Theme
  themes:
    auto: Automatic
    light: Light
    dark: Dark
  timer: Show the timer
  progress: Your progress
  progress_note: It is kept in this browser only. Export it as a backup, or to move it to another device.
  export: Export
  import: Import
  erase: Erase
  erase_confirm: Erase all your progress on this device? This cannot be undone.
  erased: Your progress is erased.
  imported:
    one: "Imported progress on {count} puzzle."
    other: "Imported progress on {count} puzzles."
  import_failed: That is not a progress file. Nothing was changed.
  import_newer: That file comes from a newer version of this site. Reload the page and try again.

archive:
  description: Every past day’s puzzles, with your progress on a calendar.
  game: Game
  month: Month
  previous: Previous month
  next: Next month
  day: "{date}: {count} of {total} solved"
  on_the_day: counts for your streak
  legend_solved: Solved
  legend_started: In progress
  legend_streak: Streak day

downloads:
  description: Every released puzzle as JSON, in monthly ZIP files, and as PDFs to print.
  intro: A pack holds one day of one game, in every size and difficulty, with the solutions.
  licence: "Licence: {licence}"
  no_licence: No licence is stated for these puzzles. Ask the site’s owner before you republish them.
  schema: JSON Schema
  index: Index of all packs
  feed: Atom feed
  years: Year
  month: "{month} {year}"
  zip: Whole month (ZIP)
  print: Print a booklet
  days:
    one: "{count} day"
    other: "{count} days"
  day: "{day} {month}"
  none: No puzzles have been released yet.

print:
  title: Print a month
  description: Print a month of puzzles in one size and difficulty, with the answers on separate pages.
  per_page: Puzzles a page
  with_answers: Include the answers
  action: Print
  ready:
    one: "{count} puzzle is ready to print."
    other: "{count} puzzles are ready to print."
  answers: Answers
  rules_heading: Rules

feed:
  entry: "Puzzles for {date}"

not_found:
  title: Page not found
  text: There is no page at this address.
  home: Go to today’s puzzles

month:
  1: January
  2: February
  3: March
  4: April
  5: May
  6: June
  7: July
  8: August
  9: September
  10: October
  11: November
  12: December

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
  print_rules: >-
    Join each pair of equal numbers with one line that runs from cell to cell, across or down but never
    diagonally. Lines may not cross, branch or share a cell. Every cell must be used, and there is exactly
    one solution.
  lesson:
    1: Drag from a number to its twin, through cells that share a side.
    2: Paths never cross or share a cell, so leave the others a way through.
    3: You win when every pair is joined and every cell is filled.
  controls: >-
    Start at either number, or anywhere on a path. Go back along a path to shorten it, and tap a number to
    clear it. You can draw from both ends and meet in the middle, or tap cell by cell. Boards over 10×10
    zoom: pinch, scroll or press Zoom. To move around, drag an empty cell, use two fingers or press the
    arrows. Let go of a path at the edge of the view, and the view follows it.
  keys: Arrow keys move. Space or Enter picks up a path and drops it. Escape cancels. + and − zoom a large board.
  background: >-
    Puzzles about joining points without crossing are more than a century old. The Japanese publisher Nikoli
    made the grid version popular. Every board here is newly generated, and two independent solvers prove
    that it has just one solution.
  board: "Numberlink board, {width} columns by {height} rows"
  zoom: Zoom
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
  hint_wrong: "The crossed stretch of {number} is wrong, from row {row}, column {column}."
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
  picked_up: "Drawing {number}. Its other end is at row {row}, column {column}. Space drops the path."
  dropped: "Path {number} dropped."
  joined: "Pair {number} joined."
  cancelled: Cancelled.
  blocked: Blocked.
  nothing_here: Start on a number or a path.

polypivot:
  name: PolyPivot
  tagline: Turn the pieces on their screws until they fit.
  description: A new PolyPivot puzzle every day, in four difficulties. Turn the pieces on their screws until they fill the frame.
  level:
    easy: Easy
    medium: Medium
    hard: Hard
    expert: Expert
  goal: Tap a screw to turn its piece. Fill the frame, with no overlaps.
  lesson:
    1: Tap a screw to turn its piece a quarter turn. Overlapping pieces mix their colours, and never block a turn.
    2: A piece with two screws walks when you use A and B in turn. A screw outside the frame does not turn.
    3: You win when the frame is full, with nothing overlapping or sticking out. Par is the fewest moves that do it.
  controls: >-
    A tap or click turns clockwise; a long press, right click or Shift turns anticlockwise. Tap a piece to
    select it for the buttons below. Where screws share a cell, the first tap only selects. Pinch or scroll
    to zoom, and drag to pan.
  keys: >-
    Arrow keys move between screws, and N and P between pieces. Enter, Space or E turns clockwise, and Q
    anticlockwise. X switches between A and B, and S steps through a stack. R marks where the screws can
    reach. + and − zoom.
  background: >-
    Shapes made of joined squares are called polyominoes, and fitting them into a frame is a classic puzzle.
    Here they are screwed down. Every board has just one tiling, which you can find by reasoning: look for a
    cell that only one piece can reach.
  board: "PolyPivot board, {width} columns by {height} rows"
  moves_of_par: "{moves} / par {par}"
  gaps: Gaps
  tools: Selected piece
  turn_left: Turn anticlockwise
  turn_right: Turn clockwise
  switch: Switch between screws A and B
  cycle: Next screw in the stack
  reach: Mark where the screws can reach
  zoom: Zoom
  screw: "Piece {piece}, screw {letter}, row {row}, column {column}."
  covers: "Covers {cells}."
  cells_in_row: "row {row}, columns {columns}"
  conflict: "Cells outside the frame: {outside}. Cells overlapped: {overlapped}."
  turned: "Piece {piece} turned."
  inactive: This screw is outside the frame, so it won’t turn. Use the piece’s other screw.
  select_first: Tap a piece to select it first.
  one_screw: This piece has only one screw.
  no_stack: No other screw shares this cell.
  stack: "{count} screws share this cell. Tap again to turn this one, or use the stack button."
  reach_on: Dots mark the cells that the selected piece’s screws can reach.
  reach_none: This piece’s one screw never moves. Select a piece with two to see where they can reach.
  hint: "Look at this piece. Cells outside the frame: {outside}. Overlapped: {overlapped}."
