"""The release, which every signature carries."""

VERSION = "0.2.0"
FORMAT_VERSION = 1  # of the JSON that commands print
