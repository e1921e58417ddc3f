"""Pure functions that score summaries, classifiers and differences."""
