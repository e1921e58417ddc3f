"""Scoring methods against references, on one document or on a corpus."""
