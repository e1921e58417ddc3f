"""The Summarize page."""
