"""The body of a mail, in any format. Only what this message's sender wrote is ranked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from summarizer.languages.characters import collapse, normalize
from summarizer.limits import check_raw_text
from summarizer.readers.formatting import drop_struck_out
from summarizer.readers.markup import blocks_of, parse
from summarizer.structure.blocks import Block, Role
from summarizer.structure.content import Content
from summarizer.structure.plain_text import plain_blocks

_WROTE = r"(?:wrote|schrieb|a écrit|escribió|ha scritto|escreveu|schreef|писал\(?а?\)?|写道)"
# As in "On 3 May, Ann Lee <ann@example.org> wrote:", which may be wrapped.
_ATTRIBUTION = re.compile(
    r"(?m)^(?=.{0,200}(?:\d{4}|\d[:/.]\d\d|@))(?:(?:On|Am|Le|El|Il|Em|Op) .{1,200}(?<![.!?])\n)?"
    rf".{{0,200}}{_WROTE}.{{0,200}}[:：]\s*\Z"
)
_SUBJECT = "(?:Subject|Betreff|Objet|Asunto|Assunto|Oggetto|Onderwerp) ?:"
# Some programs put the earlier mail below a header, and mark none of its lines.
_EARLIER_MAIL = re.compile(
    r"(?m)^-{2,} ?Original Message|^(?:From|Von|De|Da|Van) ?: .+\n(?:\w[\w ]{0,12}: .+\n){1,4}" + _SUBJECT
)
_SIGNATURE = re.compile(r"(?m)^-- ?\n|^Sent from my \w+.{0,20}$")
_QUOTED_MARKUP = (
    "//blockquote[@type='cite' or contains(@class,'gmail_quote')]|//*[@class='gmail_attr' or @class='moz-cite-prefix']"
    "|//*[@id='divRplyFwdMsg']|//*[@id='divRplyFwdMsg']/following-sibling::*"
)
_SIGNED_MARKUP = "//*[contains(@class,'signature') or @id='Signature']"


def mail_content(subject: str, body: str, is_html: bool) -> Content:
    """The body under its subject, with quoted mail and signatures set aside."""
    title = collapse(normalize(subject)) or None
    return _html(body, title) if is_html else Content.of(_plain(body), title)


def _plain(text: str) -> Iterator[Block]:
    check_raw_text(text)
    text, earlier = _cut(normalize(text), _EARLIER_MAIL)
    for is_quoted, lines in groupby(text.splitlines(keepends=True), lambda line: line.startswith(">")):
        part = "".join(lines)
        own, attribution = ("", part) if is_quoted else _cut(part, _ATTRIBUTION)
        own, signature = _cut(own, _SIGNATURE)
        yield from (replace(block, gap=block.gap or "\n\n") for block in plain_blocks(own))
        yield from _aside(signature, Role.SIGNATURE)
        yield from _aside(attribution, Role.QUOTED)
    yield from _aside(earlier, Role.QUOTED)


def _cut(text: str, start: re.Pattern[str]) -> tuple[str, str]:
    found = start.search(text)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def _aside(text: str, role: Role) -> Iterator[Block]:
    return (replace(block, role=role, gap="\n\n") for block in plain_blocks(re.sub(r"(?m)^>[> ]*", "", text)))


def _html(markup: str, title: str | None) -> Content:
    tree = parse("<html>" + markup)
    for path, role in ((_SIGNED_MARKUP, "signature"), (_QUOTED_MARKUP, "quoted-mail")):
        for element in tree.xpath(path):
            element.set("role", role)
    notices = drop_struck_out(tree)
    return Content.of(blocks_of(tree), title, notices)
