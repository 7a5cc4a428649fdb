# Your site. A key that you leave out keeps its default.

# Any text. Every puzzle follows from it, so choose it before launch and keep it.
seed: puzzlepack

site:
  title: Daily Puzzles
  # The site's address, such as https://example.org/puzzles/. The feed, sitemap and share cards need it.
  base_url: null
  # The first is served at the root, and the others under their code.
  languages: [en, es]
  # A folder whose files replace the packaged pages, styles and words.
  templates: null
  # A TrueType file for the printable PDFs, if your title or language needs more than western European letters.
  font: null

calendar:
  # Launch day, as YYYY-MM-DD. When null, it is days_behind before the first build.
  start: null
  days_behind: 7
  # Days built in advance, which anyone can fetch. The site outlasts this many missed nights.
  days_ahead: 14
  # Whose date is today: an IANA name, such as Europe/Paris.
  # After you change this or days_ahead, run `puzzlepack init --workflow`.
  timezone: UTC

# The terms for people who download your packs, such as CC BY 4.0.
licence: null

# Extra puzzles of each size and difficulty, for "New game".
practice: 24

games:
  # `generator` is the version that makes a game's puzzles. A file that names none gets 1, in every release.
  numberlink:
    enabled: true
    generator: 2
    # Every square up to 15x15 is ready. For a rectangle, run `puzzlepack calibrate`.
    sizes: [5x5, 6x6, 7x7, 8x8]
  polypivot:
    enabled: true
    generator: 1
    sizes: [10x8, 12x10, 14x12, 16x14]

# Replace a coming puzzle. `puzzlepack preview` shows each one's line.
# edits:
#   numberlink-2027-01-31-8x8-expert: {redraw: 1}
