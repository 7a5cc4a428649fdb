# This file describes a book. To make it, run: puzzlepack book book.yaml --out book.pdf
# Only the title and the chapters are required. Put quotes around text that contains a colon, a comma or a #.

title: Links
subtitle: null      # if null, the subtitle gives the number of puzzles and the game
author: null        # also named as the owner on the copyright page

# You can write the copyright page yourself. The | keeps the line breaks.
# copyright: |
#   Copyright YEAR NAME
#   ISBN NUMBER

seed: volume 1      # any text. It decides the puzzles, so give each volume a different seed
generator: 3        # the version of the method that makes the puzzles. If you leave it out, it is 2
language: en        # or es
paper: 6x9in        # a4, a5, letter, or WxH with in or mm
large_print: false  # no text under 16 pt. The chapters below would then need 8.5x11in paper
font: null          # the path of a .ttf file, if you need more than western European letters
ids: false          # print each puzzle's id
name_line: false    # a name and date line on every page of puzzles
bookmarks: false    # true helps on a screen, but Amazon KDP asks for a file without them

# Boards from these packs or sites will not appear in the book. Example: [volume-1.json, dist]
# To get the pack of an earlier book, make that book with `--format json`.
exclude: []

game: numberlink    # or polypivot, with generator 1 and --format json, svg or png

# Your own text goes after the contents, or after the answers. Each entry starts a new page.
# front_pages:
#   - title: Introduction
#     text: |
#       Each line is a paragraph.
# back_pages:
#   - {title: About the author, text: "A few words."}

# Sizes go from 5x5 to 20x20, and levels are easy, medium, hard and expert. A chapter can mix several of each.
# In each chapter, the easiest puzzles come first.
# per_page can be 1, 2, 4, 6, 9 or 12. If you leave it out, a number is chosen that leaves room to write.
chapters:
  - {title: First steps, size: 5x5, difficulty: easy, count: 24, per_page: 4}
  - {title: Finding the way, size: [6x6, 7x7], difficulty: medium, count: 24}
  - {title: Thinking ahead, size: 8x8, difficulty: [hard, expert], count: 16}
  - {title: The long way round, size: 12x12, difficulty: hard, count: 6, per_page: 1}
  # A chapter can also be finished from your sketch, or have boards that you drew yourself:
  # - {title: Hearts, sketch: heart.txt, count: 6}
  # - {title: By hand, boards: my-boards.txt}
