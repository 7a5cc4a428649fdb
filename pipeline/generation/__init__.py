"""From a config and a day to puzzles that are proved twice."""
