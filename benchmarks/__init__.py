"""Scripts that print every figure in the docs."""
