"""Everything in the output folder that is derived from the packs."""
