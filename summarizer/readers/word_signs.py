"""What a Word file shows in a sentence without holding it as text: signs, and the values of a form's fields."""

import re
from typing import Any

from mammoth.docx.dingbats import dingbats

from summarizer.readers.symbols import PRIVATE, as_drawn, has_words, is_symbol_font
from summarizer.readers.word_xml import ON, W, find, put_text

_UNKNOWN = "\ufffd"
_FIELDS_WITHOUT_RESULT = (
    "//w:fldSimple[not(.//w:t)]|//w:instrText[../following-sibling::w:r[1]/w:fldChar/@w:fldCharType='end']"
)
_SYMBOL_FIELD = re.compile(r'\s*SYMBOL (\d{2,3}) .*\\f "?Symbol')
_TEXT_IN_A_FONT_OF_SIGNS = "//w:r/w:rPr/w:rFonts[contains(@w:ascii, 'Symbol') or contains(@w:ascii, 'dings')]/../../w:t"


def spell_out_signs(tree: Any) -> tuple[str, ...]:
    """Write them into the text. The result is a notice, if any is unknown."""
    for text in find(tree, _TEXT_IN_A_FONT_OF_SIGNS):
        font, typed = find(text, "string(../w:rPr/w:rFonts/@w:ascii)"), text.text or ""
        if is_symbol_font(font):
            text.text = as_drawn(typed)
        elif not has_words(typed):
            text.text = "".join(_dingbat(font, ord(one)) or one for one in typed)
    for code in find(tree, _FIELDS_WITHOUT_RESULT):
        if field := _SYMBOL_FIELD.match(code.text or code.get(f"{W}instr", "")):
            put_text(code, as_drawn(chr(int(field[1]))))
    for equation in find(tree, "//m:oMath[not(*[not(self::m:r)])][not(parent::m:oMathPara)]"):
        put_text(equation, "".join(find(equation, f"m:r[not(w:rPr/w:vanish{ON})]/m:t/text()")))
    for choices in find(tree, "//w:r/w:fldChar/w:ffData/w:ddList"):
        _write_choice(choices)
    inserted = {one: _inserted(one.get(f"{W}font", ""), int(one.get(f"{W}char"), 16)) for one in find(tree, "//w:sym")}
    for element, sign in inserted.items():
        put_text(element, sign)
    return (f"A sign in an unknown font is shown as {_UNKNOWN}.",) if _UNKNOWN in inserted.values() else ()


def _dingbat(font: str, code: int) -> str | None:
    found = dingbats.get((font, code - PRIVATE if code > PRIVATE else code))
    return chr(found) if found else None


def _inserted(font: str, code: int) -> str:
    """A private code means something only in its own font. To drop it would make "5" of "≥5"."""
    sign = as_drawn(chr(code)) if is_symbol_font(font) else _dingbat(font, code) or chr(code)
    return sign if sign.isprintable() or sign.isspace() else _UNKNOWN


def _write_choice(choices: Any) -> None:
    """A drop-down list stores only the number of what was chosen, as between "will" and "will not"."""
    number = next(iter(find(choices, "w:result/@w:val") or find(choices, "w:default/@w:val")), "0")
    field = choices.getparent().getparent()
    field.addnext(shown := field.makeelement(f"{W}r"))
    put_text(shown, find(choices, "string(w:listEntry[$number + 1]/@w:val)", number=number))
