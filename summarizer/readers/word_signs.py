"""What a Word file shows in a sentence without holding it as text: signs, and the values of a form's fields."""

import re
from itertools import chain
from typing import Any

from summarizer.readers.symbols import as_drawn, dingbat, in_font, is_symbol_font
from summarizer.readers.word_xml import FONT_OF_SIGNS, ON, W, find, put_text

_UNKNOWN = "\ufffd"
_FIELDS_WITHOUT_RESULT = (
    "//w:fldSimple[not(.//w:t)]|//w:instrText[../following-sibling::w:r[1]/w:fldChar/@w:fldCharType='end']"
)
_SYMBOL_FIELD = re.compile(r'\s*SYMBOL (\d{2,3}) .*\\f "?Symbol')
_BUTTONS = "//w:r[w:instrText[contains(., 'MACROBUTTON')]]"
# The words stand between a macro's name and any switch. Those of MathType's macros are no part of the text.
_BUTTON = re.compile(r"\s*MACROBUTTON\s+(?!MT)\w+\s+(.*?)(?:\\\*.*)?")
_RESULT = "following-sibling::w:r[w:fldChar][1][w:fldChar/@w:fldCharType='separate']/following-sibling::w:r[1]/w:t"
_CHOICES_WITHOUT_RESULT = f"//w:r/w:fldChar/w:ffData/w:ddList[not(../../../{_RESULT}/text())]"
_WORDPERFECT = dict(zip("=>@ABC'", "’‘”“–—§", strict=True))  # the codes of its font of typographic signs


def spell_out_signs(tree: Any) -> tuple[str, ...]:
    """Write them into the text. The result is a notice, if any is unknown."""
    for text in find(tree, f"//w:r/w:rPr/{FONT_OF_SIGNS}/../../w:t"):
        text.text = in_font(find(text, "string(../w:rPr/w:rFonts/@w:ascii)"), text.text or "")
    for code in find(tree, _FIELDS_WITHOUT_RESULT):
        if field := _SYMBOL_FIELD.match(code.text or code.get(f"{W}instr", "")):
            put_text(code, as_drawn(chr(int(field[1]))))
    for equation in find(tree, "//m:oMath[not(*[not(self::m:r)])][not(parent::m:oMathPara)]"):
        put_text(equation, "".join(find(equation, f"m:r[not(w:rPr/w:vanish{ON})]/m:t/text()")))
    for choices in find(tree, _CHOICES_WITHOUT_RESULT):
        _write_choice(choices)
    for run in find(tree, _BUTTONS):
        _write_button(run)
    inserted = {one: _inserted(one) for one in find(tree, "//w:sym")}
    for element, sign in inserted.items():
        put_text(element, sign)
    return (f"A sign in an unknown font is shown as {_UNKNOWN}.",) if _UNKNOWN in inserted.values() else ()


def _inserted(element: Any) -> str:
    """A private code means something only in its own font. To drop it would make "5" of "≥5"."""
    font, code = element.get(f"{W}font", ""), int(element.get(f"{W}char", "0"), 16)
    if font.startswith("WP "):
        return _WORDPERFECT.get(chr(code & 0xFF), _UNKNOWN) if font == "WP TypographicSymbols" else _UNKNOWN
    sign = dingbat(font, code) or (as_drawn(chr(code)) if is_symbol_font(font) else chr(code))
    return sign if sign.isprintable() or sign.isspace() else _UNKNOWN


def _write_button(run: Any) -> None:
    """A template's "[Name]" is part of the field's code, after the name of a macro. Such a field has no result."""
    codes = []
    for part in chain([run], run.itersiblings(f"{W}r")):
        codes += find(part, f"self::*[not(w:rPr/w:vanish{ON})]/w:instrText")
        if mark := find(part, "string(w:fldChar/@w:fldCharType)"):
            code = "".join(one.text or "" for one in codes)
            if mark == "end" and (button := _BUTTON.fullmatch(code)):
                put_text(codes[0], button[1].strip())
            return


def _write_choice(choices: Any) -> None:
    """A drop-down list stores only the number of what was chosen, as between "will" and "will not"."""
    number = next(iter(find(choices, "w:result/@w:val") or find(choices, "w:default/@w:val")), "0")
    field = choices.getparent().getparent()
    field.addnext(shown := field.makeelement(f"{W}t"))
    shown.text = find(choices, "string(w:listEntry[$number + 1]/@w:val)", number=number)
