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
  proved: Every puzzle in this book has exactly one solution, proved by two independent solvers.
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
