"""Fitting every weight file that ships."""
