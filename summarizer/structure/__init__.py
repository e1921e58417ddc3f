"""The reading rules, one set for all formats: what each block of text is, and which section it lies in."""
