# A book. Make it with: puzzlepack book book.yaml --out book.pdf
# Only the title and the chapters are needed. Put quotes round text that has a colon, a comma or a #.

title: Links
subtitle: null      # when null, the number of puzzles and the game
author: null        # also the owner on the copyright page

# Your own lines for the copyright page. The | keeps them apart.
# copyright: |
#   Copyright YEAR NAME
#   ISBN NUMBER

seed: volume 1      # any text. The puzzles follow from it, so each volume needs its own
language: en        # or es
paper: 6x9in        # a4, a5, letter, or WxH with in or mm
large_print: false  # nothing under 16 pt. The chapters below would need 8.5x11in
font: null          # the path of a .ttf file, if you need more than western European letters
ids: false          # print each puzzle's id
name_line: false    # a name and date line on every page of puzzles
bookmarks: true     # Amazon KDP asks for a file without them

# Packs or sites whose boards must not appear, such as [volume-1.json, dist].
# `--format json` gives a book's own pack.
exclude: []

game: numberlink    # or polypivot, with --format json

# Sizes go from 5x5 to 15x15, and levels are easy, medium, hard and expert. A chapter can mix several of each.
# Its puzzles rise in difficulty. per_page is 1, 2, 4, 6, 9 or 12; without it, a comfortable one is chosen.
chapters:
  - {title: First steps, size: 5x5, difficulty: easy, count: 24, per_page: 4}
  - {title: Finding the way, size: [6x6, 7x7], difficulty: medium, count: 24}
  - {title: Thinking ahead, size: 8x8, difficulty: [hard, expert], count: 16}
  - {title: The long way round, size: 12x12, difficulty: hard, count: 6, per_page: 1}
