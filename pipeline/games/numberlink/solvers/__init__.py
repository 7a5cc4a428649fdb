"""Numberlink's two engines, and the verdict that combines their answers.

`own_engine` runs our two algorithms, `search` and `sweep`. `cpsat` is the second engine.
"""
