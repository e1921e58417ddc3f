"""Plain text."""

from summarizer.readers.files import decode
from summarizer.text.blocks import Source
from summarizer.text.plain import plain_blocks


def read(data: bytes) -> Source:
    return Source(tuple(plain_blocks(decode(data))))
