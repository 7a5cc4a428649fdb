"""Reads Numberlink boards from the files and URLs that people have. See docs/reference/board-files.md.

sources    The entry points and the limits. They turn a file, a URL or a text into boards.
formats/   A reader for each named format, such as puzz.link URLs, and the table of these formats.
grid/      The reader for plain grids. It gets every line that is in no named format.
sketches   Reads a sketch, which is a plain grid with other marks.
refusals   Recognises grids that must get no verdict, such as boards of hexagons.
lines      Numbered lines, which a reader can look at before it takes them.
labelled   What every reader returns: a board with its labels, or an error.
"""
