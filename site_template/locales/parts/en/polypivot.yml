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
