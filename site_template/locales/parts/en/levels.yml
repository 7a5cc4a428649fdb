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
