"""From characters to blocks, sentences and words."""
