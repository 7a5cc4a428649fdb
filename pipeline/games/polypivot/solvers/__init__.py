"""Our own deduction, and CP-SAT."""
