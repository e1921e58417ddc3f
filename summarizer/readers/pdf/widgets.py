"""The values in a PDF's form, as PDFium gives them."""

import logging
import re
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.languages.characters import normalize
from summarizer.readers.pdf.declarations import string_from
from summarizer.structure.lines import Area

TICKED, UNTICKED = "☒", "☐"
_TYPED = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX)
_TICKABLE = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_NOT_SHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_PROMPT = re.compile(r"(?i)\W*(?:please )?(?:select|choose)\b")

# It would print advice on building it with XFA, for forms whose fields can be read without.
logging.getLogger("pypdfium2").addHandler(logging.NullHandler())


class Field(NamedTuple):
    """A place to fill in, and what it holds."""

    area: Area
    value: str


def fields_of(page: pdfium.PdfPage) -> list[Field]:
    """In the page's own coordinates. There are none unless something is filled in."""
    fields = []
    for index in range(raw.FPDFPage_GetAnnotCount(page) if page.pdf.formenv else 0):
        widget, place = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        if raw.FPDFAnnot_GetRect(widget, place) and (value := _value_of(page.pdf.formenv, widget)):
            fields.append(Field(Area(place.left, place.bottom, place.right, place.top), value))
        raw.FPDFPage_CloseAnnot(widget)
    return fields if any(field.value != UNTICKED for field in fields) else []


def _value_of(form: Any, widget: Any) -> str:
    if raw.FPDFAnnot_GetFlags(widget) & _NOT_SHOWN:
        return ""
    if (kind := raw.FPDFAnnot_GetFormFieldType(form, widget)) in _TICKABLE:
        return UNTICKED if string_from(raw.FPDFAnnot_GetStringValue, widget, b"AS") in ("", "Off") else TICKED
    if kind not in _TYPED or raw.FPDFAnnot_GetFormFieldFlags(form, widget) & raw.FPDF_FORMFLAG_TEXT_PASSWORD:
        return ""
    for option in range(raw.FPDFAnnot_GetOptionCount(form, widget)):
        if raw.FPDFAnnot_IsOptionSelected(form, widget, option):
            label = normalize(string_from(raw.FPDFAnnot_GetOptionLabel, form, widget, option)).strip()
            return "" if _PROMPT.match(label) else label
    return normalize(string_from(raw.FPDFAnnot_GetFormFieldValue, form, widget)).strip()
