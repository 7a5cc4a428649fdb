pack:
  fault:
    unreadable: This file could not be read. Choose it again.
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
