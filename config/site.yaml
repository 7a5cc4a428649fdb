# Your site's settings. If you leave a key out, it keeps its default.

# The seed can be any text. Every puzzle is derived from it, so choose it before launch and keep it.
seed: puzzlepack

site:
  title: Daily Puzzles
  # The site's address, such as https://example.org/puzzles/. The feed, sitemap and share cards need it.
  base_url: null
  # The first language is served at the site's root. Each other one is served under its code, such as es/.
  languages: [en, es]
  # A folder whose files replace the default pages, styles and translations.
  templates: null
  # A TrueType file for PDFs and pictures, if your title or language needs more than western European letters.
  font: null

calendar:
  # The launch day, as YYYY-MM-DD. If it is null, the site starts days_behind days before its first build.
  start: null
  days_behind: 7
  # The number of days to build in advance. The site keeps working if this many nightly builds are missed.
  # Anyone can download these days, with their solutions.
  days_ahead: 14
  # The time zone that decides today's date. Use an IANA name, such as Europe/Paris.
  # After you change this or days_ahead, run `puzzlepack init --workflow`.
  timezone: UTC

# The terms for people who download your packs, such as CC BY 4.0.
licence: null

# The number of practice puzzles for each size and difficulty. The "New game" button offers them.
practice: 24

games:
  # `generator` is the version of the method that makes a game's puzzles. If you leave it out, it is 1.
  numberlink:
    enabled: true
    generator: 3
    # You can use any square or rectangle from 5x5 to 20x20.
    sizes: [5x5, 6x6, 7x7, 8x8]
  polypivot:
    enabled: true
    generator: 1
    sizes: [10x8, 12x10, 14x12, 16x14]

# An edit replaces one future puzzle. `puzzlepack preview` shows the line to copy for each puzzle.
# edits:
#   numberlink-2027-01-31-8x8-expert: {redraw: 1}
