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
    anticlockwise. X switches between A and B, and S steps through a stack. F pins or unpins a piece; the
    arrows pass over pinned pieces, but N and P don’t. R marks where the screws can reach. + and − zoom.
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
  pin: Pin or unpin the piece
  about_pins: >-
    A pinned piece fades, lies under the others and ignores taps. Long-press or right-click it to unpin it.
    Pins don’t count as moves.
  select: Select without turning
  about_selecting: While this is on, each tap selects the next piece on that cell, even a buried or pinned one.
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
  select_on: Taps now only select. Tap again for the piece underneath.
  pinned: Piece pinned. Long-press it to unpin it.
  unpinned: Piece unpinned.
  is_pinned: Pinned.
  hold_to_unpin: That piece is pinned. Long-press it to unpin it.
  unpin_first: This piece is pinned. Unpin it first.
  pin_lifted: This piece has moved, so it is no longer pinned.
  why:
    wrong_pin: This piece is pinned in the wrong place.
    one_place: This piece fits in the frame only one way.
    own_gap: The marked gap can be filled only by this piece.
    between_screws: Only one fit keeps this piece off the marked screws.
    last_place: Your pins leave this piece only one place.
    last_for_gap: Your pins leave only this piece for the marked gap.
    outside: This piece sticks out of the frame.
    on_screw: This piece covers the marked screw, which never moves.
    in_the_way: This piece lies on one that is already in place.
    astray: This piece isn’t in place yet.
  outlined: It belongs in the dashed outline.
  arrived: That’s its place. You can pin it there.
  marked: "Marked: {cells}."
  belongs: "Piece {piece} belongs on {cells}."
  hint: "Of its cells, it now has {outside} outside the frame and {overlapped} overlapped."
