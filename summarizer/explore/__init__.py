"""The steps after a summary: ask a document, see its outline, and check another summary against it."""
