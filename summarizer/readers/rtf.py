"""Rich Text Format."""

import re

from striprtf.striprtf import rtf_to_text

from summarizer.errors import InputError
from summarizer.readers.files import decode
from summarizer.text.blocks import Source
from summarizer.text.limits import MAX_CHARACTERS, check_limit
from summarizer.text.plain import plain_blocks

_PICTURE_DATA = re.compile(r"(?:[0-9a-fA-F]{64,}+\s*+)++")
_CONTROL = re.compile(r"\\[a-z]++-?\d*+ ?")


def read(data: bytes) -> Source:
    markup = _PICTURE_DATA.sub("", decode(data)).strip("\ufeff\x00\x1a \t\r\n")
    if not markup.startswith("{\\rtf"):
        raise InputError("This is not an RTF file. Give it the suffix of its real format, such as .txt.")
    braces = re.sub(r"\\[\\{}]", "", markup)
    if braces.count("{") > braces.count("}"):
        raise InputError("The file is cut off. Save or download it again.")
    if len(markup) > MAX_CHARACTERS:
        check_limit(len(_CONTROL.sub("", braces).replace("\\'", "")), MAX_CHARACTERS, "characters")
    try:
        text = rtf_to_text(markup, errors="replace")
    except (LookupError, ValueError) as error:
        raise InputError("The file is damaged. Save it again, as RTF or DOCX.") from error
    # RTF spells an emoji as two UTF-16 halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    # Every line end in RTF ends a paragraph, except between table rows.
    return Source(tuple(plain_blocks(re.sub(r"(?<!\|)\n", "\n\n", text))))
