# {name} stands for a value. `one` and `other` are plural forms, chosen by {count}.
language: English

site:
  description: "Free logic puzzles, new every day. Each has exactly one solution. No account, no adverts, no tracking."
  needs_script: The puzzles need JavaScript. Without it, you can still download them.
  needs_server: Browsers don’t run this site from a file. Start “puzzlepack serve”, or put it on a web server.
  old_browser: This browser is too old to run the puzzles. Update it, or use the downloads.
  in_your_language: This site is also in your language.
  preview: "Preview: not the live site."
  preview_sheet: All boards
  offline_puzzle: You are offline, and these puzzles are not stored on this device.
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
  newest: "The latest are from {date}."
  featured: Puzzle of the day
  more:
    one: "{count} more unfinished"
    other: "{count} more unfinished"
  streak:
    one: "{count}-day streak"
    other: "{count}-day streak"
  promise: Every puzzle is proved to have exactly one solution. Your progress stays on this device.

absent:
  future: "The puzzles for {date} are not out yet."
  early: "The first puzzles come out on {date}."
  ended: "There are no new puzzles yet. The latest are from {date}."
  gap: "There are no puzzles for {date}."
  bad_date: The date in this puzzle’s address must be written as year-month-day, like 2027-01-31.
  practice: That practice puzzle is no longer here.
  saved: The puzzle that you started is no longer here.
  nothing: There are no puzzles here yet.
  today: Play today’s puzzle
  archive: Open the archive

play:
  size: Size
  level: Difficulty
  puzzle: "{size} {level}"
  by: "by {author}"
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
  restarted: Back at the start. Undo brings it all back.
  from_archive: "No practice puzzles are left, so here is the one from {date}."
  repeat: You have seen them all. This is the one you played longest ago.
  no_other: There is no other puzzle of this size and difficulty yet.
  new_day: A new day’s puzzles are out.
  new_day_action: Play
  latest: Latest
  to_today: Go to today
  resume: Resume
  unfinished: Unfinished games
  replaced: The puzzle that you started is no longer here. This is another one.
  kept: Your last board is kept under Resume.
  no_hint: The hint could not be loaded. Check your connection.
  safari: >-
    This browser erases your progress after seven days away. Export a copy, or add the site to your Home Screen
    or Dock and import it there.

result:
  solved: Solved!
  flawless: Solved at par!
  again: Solved again!
  replay: Replay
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
  short: Rules
  learn: Learn to play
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
  streak_rule: A day joins your streak when you begin one of its puzzles while it is today’s, and then solve it.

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
  erase_confirm: Erase all your progress on this device? This cannot be undone. Your settings stay.
  erased: Your progress is erased.
  imported:
    one: "Imported progress on {count} puzzle."
    other: "Imported progress on {count} puzzles."
  import_nothing: That file adds nothing to your progress here.
  import_dropped:
    one: "There was no room for the oldest unfinished game."
    other: "There was no room for the {count} oldest unfinished games."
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
  played: Your puzzles
  titled: Special puzzles
  has_titled: has a special puzzle
  other_month: "There are no puzzles for {asked}, so this is {shown}."
  offline: You are offline. The faded days are not stored on this device.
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
  later: The newest days join the other formats at the site’s next update.
  pdf_language: "The daily PDFs are in {language}. A booklet is in this page’s language."
  languages: {en: English, es: Spanish}
  offline: The downloads need a connection. The puzzles below work without one.
  guide:
    title: For apps
    intro: "A game’s file in latest/ is always its newest pack. A cell is [x, y], from 0, with x to the right and y down."
    types: TypeScript types
    pack: The pack’s game, its day, and its list of puzzles. Each puzzle has the fields below.
    version: "format {number}"
    format: 2 if a board in the pack has blocked cells, and otherwise 1. The schema and types of format 2 cover both.
    caption: Only on a puzzle that an editor has named or credited. Both are plain text.
    id: Names the puzzle for good.
    size: The board’s columns and rows.
    difficulty: easy, medium, hard or expert.
  fields:
    numberlink:
      pairs: The two cells of each number, from 1 up.
      blocked: Only in format 2. The cells that are not part of the board.
      solution: Each pair’s path, as a list of cells.
    polypivot:
      pieces: Each piece’s cells and its one or two pivots, as they start.
      solution: "The moves, as [piece, pivot, turn]. A turn of 1 is clockwise, and -1 anticlockwise."
      par: The fewest moves that win.

print:
  title: Print a month
  description: Print a month of puzzles in one size and difficulty, with the answers on separate pages.
  per_page: Puzzles a page
  with_answers: Include the answers
  with_name: Name and date line
  name: Name
  date: Date
  action: Print
  other_size: "This month has no {asked} puzzles, so these are {shown}."
  offline:
    one: "You are offline, so {count} day is left out."
    other: "You are offline, so {count} days are left out."
  without_answers:
    one: The answers come last. For a copy without them, print only page 1.
    other: "The answers come last. For a copy without them, print pages 1 to {count}."
  ready:
    one: "{count} puzzle is ready to print."
    other: "{count} puzzles are ready to print."
  answers: Answers
  rules_heading: Rules

feed:
  entry: "Puzzles for {date}"

share_card:
  date: "{day} {year}"

not_found:
  title: Page not found
  text: There is no page at this address.
  home: Go to today’s puzzles

sheet:
  title: The coming days
  guide: "Choose a board to play it. To replace one, copy its line and put it under “edits:” in your config. A board can have only one line there. The artwork is 90 mm wide."
  answers: Show the answers
  released: Too late to edit, if the site has this day
  featured: Featured
  redraw: Alternative {number}
  drawn: Drawn by the editor
  sketched: From a sketch
  artwork: Puzzle
  answer_artwork: Answer
  replace_line: "For another, replace its line with:"
  set_redraw: "For another, set this in its line:"
  technique: needs {value}
  score: score {value}
  branches: "branches: {value}"
  par: par {value}
  behind: "These boards may not be those of your config:"
  stopped: The preview has stopped.
  copy: Copy the edit of {id}
  copied: Copied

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

pack:
  fault:
    unreadable: This file could not be read. Choose it again.
    not_found: The puzzles could not be loaded, because there is no pack at their address.
    empty: This file is empty.
    zip: This is a ZIP file. Unzip it, and choose one of its JSON files.
    not_a_pack: This is not a puzzle pack. A pack is a JSON file of puzzles.
    progress: This file has your saved progress, and no puzzles. To load it, use Import in Settings.
    damaged: This file is damaged or cut off. Download it again.
    newer: This pack has a newer format than this site can read.
    unknown_game: This pack is for a game that this site does not have.
    too_large: This file is too large. The limit is {limit} MB.
    too_many: This pack has too many puzzles. The limit is {limit}.
    no_puzzles: This pack has no puzzles.
    no_index: "This pack has no puzzle with the index {index}. Its indexes run from 0 to {last}."
    not_a_puzzle: This is not a puzzle from a pack.
    chapters: The chapters of this pack do not match its puzzles.
    field: "Puzzle {number} of this pack can't be played: its “{field}” is missing or wrong."
    solution: "Puzzle {number} of this pack can't be played: its solution does not solve it."

levels:
  title: Open a pack
  intro: Play a pack of puzzles from a file. Nothing is uploaded, and your progress stays on this device.
  choose: Choose a file
  drop: Or drop the file here.
  find: Find packs under Downloads
  another: Open another pack
  choose_again: Choose the pack’s file again. Your progress in it is saved.
  no_such_pack: This site has no pack of that name.
  unproved: These puzzles come from your file. Each can be solved, but it may have more than one solution.
  packs: Level packs
  count:
    one: "{count} level"
    other: "{count} levels"
  level: "Level {number} of {total}"
  play: "Play level {number}"
  resume: "Continue level {number}"
  next: Next level
  all: All levels

book:
  sheet:
    name: Name
    date: Date
    by: "by {author}"
    answer_on: "Answer: page {page}"
    handout:
      one: To leave out the answers, print only page 1.
      other: "To leave out the answers, print pages 1 to {count}."
    empty: This page is empty so that the answers begin on a sheet of their own.
  subtitle:
    one: "{count} {game} puzzle"
    other: "{count} {game} puzzles"
  copyright: "Copyright © {owner}"
  rights: All rights reserved.
  proved: Every puzzle in this book has exactly one solution, proved by two different solvers.
  contents: Contents
  how_to_play: How to play
  example: A worked example
  techniques: Techniques
  legend: Try these in order. Earlier lines are grey and new ones are black, and a cross marks a step that is ruled out.
  chapter: "Chapter {number}"
  range:
    one: "Puzzle {first}"
    other: "Puzzles {first}–{last}"
  ticks: Cross off each puzzle as you solve it.
  answers_note: Each answer gives the page of its puzzle.
  puzzle_on: "p. {page}"
  numberlink:
    start:
      heading: The puzzle
      text: >-
        There are six pairs to join. Don’t rush to join the nearest ones: draw only what has to be so, a
        step at a time.
    corners:
      heading: 1. Corners and tight spots
      text: >-
        A line must pass through each empty corner, and there is only one way to do it. The shaded 1 and 2
        each have just one free neighbour.
    onwards:
      heading: 2. One line forces the next
      text: >-
        The lines so far, in grey, close off other ways. A line can’t run into a different number or its
        line, so each shaded cell has one way on.
    solved:
      heading: 3. Finish and check
      text: The last steps are forced in the same way. Every pair is joined, and no cell is left empty.
    count:
      heading: Only way
      text: >-
        A line leaves a number by one side, and passes through any other cell by two. Where a cell has no
        more open sides than it needs, as the shaded ones do, use them all.
    reach:
      heading: Reach the twin
      text: >-
        A line can’t go where it could no longer get to its twin. From the shaded pocket there is no way to
        the other 6, so the 6 beside it has to go down.
    no-touch:
      heading: No U-turns
      text: >-
        A line doesn’t run alongside itself. In the shaded cell the line of the 6 would, so it goes left.
      exception: "Some {sizes} boards are an exception: their lines can double back."
    what-if:
      heading: What if?
      text: >-
        When stuck, try a step in your head. If the lower 2 went down, it would have to turn left, and the 4
        under it would go left too (dotted). That traps the 2 in the shaded cell, so it goes right.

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
    made the grid version popular. Every board here is newly generated, and two different solvers prove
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
    as_drawn: "As drawn, {trouble}."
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
    select it for the buttons below. Where screws share a cell, the first tap only selects. Drag a piece to set
    a target for it. Pinch or scroll to zoom. When zoomed, drag anywhere but the selected piece to pan.
  keys: >-
    Arrow keys move between screws, and N and P between pieces. Enter, Space or E turns clockwise, and Q
    anticlockwise. X switches between A and B, and S steps through a stack. T sets or rotates a target,
    Shift with an arrow moves it, and Delete removes it. F pins or unpins a piece; the arrows pass over pinned
    pieces, but N and P don’t. V previews the turns, and R marks where the screws can reach. After a hint, W
    shows where the piece goes, and D the easiest deduction. + and − zoom.
  background: >-
    Shapes made of joined squares are called polyominoes, and fitting them into a frame is a classic puzzle.
    Here they are screwed down. Every board has just one tiling, which you can find by reasoning: look for a
    cell that only one piece can reach.
  board: "PolyPivot board, {width} columns by {height} rows"
  moves_of_par: "{moves} / par {par}"
  gaps: Gaps
  tools: Selected piece
  label:
    turn_left: Left
    turn_right: Right
    switch: Screw
    aim: Target
    rotate: Rotate
    remove: Remove
    pin: Pin
    where: Where?
    easiest: Easiest
    more: More
    previews: Preview
    reach: Reach
    select: Select
    cycle: Stack
    zoom: Zoom
    back: Back
  turn_left: Turn anticlockwise
  turn_right: Turn clockwise
  switch: Switch between screws A and B
  aim: Set a target for the piece
  about_targets: >-
    You can also drag the piece. Its target snaps to places that the piece can reach, and shows how many
    turns away it is. It never says whether the place is right.
  rotate: Rotate the target
  remove: Remove the target
  where: Show where the hinted piece belongs, as another hint
  about_reasons: >-
    Diamonds mark the cells that its reason refers to. A fixed screw is the screw of a piece that has only one.
    It never moves, so no other piece belongs on it.
  easiest: Show the easiest deduction on the board, as another hint
  more: Show the other tools
  back: Return to the main tools
  previews: Show where each turn would put the piece
  pin: Pin or unpin the piece
  about_pins: >-
    A pinned piece fades, lies under the others and can’t turn. Long-press or right-click it to unpin it.
    Pins don’t count as moves.
  select: Select without turning
  about_selecting: While this is on, each tap selects the next piece on that cell, even a buried or pinned one.
  cycle: Next screw in the stack
  reach: Mark where the screws can reach
  zoom: Zoom in or out
  screw: "Piece {piece}, screw {letter}, row {row}, column {column}."
  covers: "Covers {cells}."
  cells_in_row: "row {row}, columns {columns}"
  conflict: "Cells outside the frame: {outside}. Cells overlapped: {overlapped}."
  turned: "Piece {piece} turned."
  inactive: This screw is outside the frame, so it won’t turn. Use the piece’s other screw.
  select_first: Tap a piece to select it first.
  one_screw: This piece has only one screw.
  no_stack: No other screw shares this cell.
  stack: "{count} screws share this cell. Tap again to turn this one, or use Stack, under More."
  reach_on: Dots mark the cells that the selected piece’s screws can reach.
  reach_none: This piece’s one screw never moves. Select a piece with two to see where they can reach.
  previews_on: Dotted outlines show where a left and a right turn would put the selected piece.
  select_on: Taps now only select. Tap again for the piece underneath.
  pinned: Piece pinned. Long-press it to unpin it.
  unpinned: Piece unpinned.
  is_pinned: Pinned.
  hold_to_unpin: That piece is pinned. Long-press it to unpin it, or press Pin.
  over_pinned: This screw is over a pinned piece. Long-press it again to turn it.
  unpin_first: This piece is pinned. Unpin it first.
  pin_lifted: This piece has moved, so it is no longer pinned.
  target:
    away:
      one: "The target is {count} turn away."
      other: "The target is {count} turns away."
    dragging: You are dragging a ghost, not the piece.
    walk: Turn screws A and B to walk the piece there.
    spin: Tap the screw to spin the piece there.
    reached: The piece is on your target. You can pin it there.
    covers: "The target covers {cells}."
    no_drag: Pieces move only when you tap a screw. Drag further to set a target.
    no_place: The piece can’t reach another place that way.
    removed: Target removed.
    load_failed: Targets could not be loaded. Check your connection.
  hint_first: Press Hint first.
  hinted: "Hint for piece {piece}."
  hint: "Look at this piece. Cells outside the frame: {outside}. Cells overlapped: {overlapped}."
  sticks_out:
    one: "Look at this piece. It has {count} cell outside the frame."
    other: "Look at this piece. It has {count} cells outside the frame."
  overlaps:
    one: "Look at this piece. It overlaps others on {count} cell."
    other: "Look at this piece. It overlaps others on {count} cells."
  why:
    wrong_pin: This piece is pinned in the wrong place.
    one_place: This piece fits in the frame only one way.
    own_gap: Only this piece can cover the diamond.
    between_screws: Diamonds mark fixed screws. This piece avoids them only one way.
    gap_between_screws: Any other piece on the diamond would cover a fixed screw.
    last_place: Diamonds mark pinned pieces. This one avoids them only one way.
    last_for_gap: Any other piece on the diamond would overlap a pinned one.
    beside_placed: The diamonds are rightly taken. This piece avoids them only one way.
    gap_beside_placed: Any other piece on the diamond would cover a cell that is rightly taken.
    needed_by_others: Other pieces need the diamonds. This one avoids them only one way.
    gap_left_by_others: Any other piece on the diamond would take a cell that others need.
    outside: This piece sticks out of the frame.
    on_screw: This piece covers a fixed screw, at the diamond.
    in_the_way: At the diamond, this piece covers one that is in place.
    astray: This piece isn’t in place yet.
  outlined: Dashes show its place.
  arrived: That’s its place. You can pin it there.
  marked: "Diamonds: {cells}."
  belongs: "Piece {piece} belongs on {cells}."
  learn:
    title: Try it
    goal: Fill the frame, with no overlaps.
    next: Next lesson
    first: First lesson
    spin:
      name: Spin
      text: A piece with one screw spins around it. Tap the screw until the piece fits. A long press turns it back.
    overlap:
      name: Overlap
      text: Pieces can lie on each other, and their colours mix. That never blocks a turn. Turn them until nothing overlaps.
    walk:
      name: Walk
      text: >-
        A piece with two screws walks. Drag it to the gap to see how many turns away that is. Then turn screws
        A and B to bring the number down.
