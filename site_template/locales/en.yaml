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
