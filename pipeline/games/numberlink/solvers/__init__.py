"""Our own engine, CP-SAT, and the verdict that the two reach."""
