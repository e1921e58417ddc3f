"""Mail. Only what this message's sender wrote is ranked."""

import email
import email.policy
import re
from collections.abc import Iterator
from dataclasses import replace
from email.message import EmailMessage, MIMEPart
from itertools import groupby

from summarizer.errors import InputError
from summarizer.languages.characters import collapse, normalize
from summarizer.limits import check_raw_text
from summarizer.readers.archives import whole_file
from summarizer.readers.files import decode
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
_AS_WRITTEN = email.policy.default.clone(refold_source="none")
_SIGNED_MARKUP = "//*[contains(@class,'signature') or @id='Signature']"


@whole_file("mail", ".eml")
def read(data: bytes) -> Content:
    """One body of the message, under its subject."""
    message = _message(data)
    body = message.get_body(("plain", "html"))
    blocks = [] if body is None else list(_html(body) if body.get_content_subtype() == "html" else _plain(body))
    return Content.of(blocks, collapse(normalize(str(message.get("Subject", "")))) or None)


@whole_file("mail", ".eml")
def attachments(data: bytes) -> list[tuple[bytes, str]]:
    """The content and name of each attached file, also within attached mail. Pictures in the text are none."""
    found: list[tuple[bytes, str]] = []
    for part in _message(data).walk():
        name = collapse(normalize(part.get_filename() or f"attachment {len(found) + 1}"))
        is_named = part.get_filename() and part.get_content_maintype() != "image"
        if part.get_content_type() == "message/rfc822":
            found.append((part.get_content().as_bytes(policy=_AS_WRITTEN), f"{name.removesuffix('.eml')}.eml"))
        elif (part.is_attachment() or is_named) and isinstance(content := part.get_payload(decode=True), bytes):
            found.append((content, name))
    return found


def _message(data: bytes) -> EmailMessage:
    message = email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default)
    if not any(name in message for name in ("From", "To", "Subject")):
        raise InputError("This is not a mail: it has no sender or subject. Save it again as .eml, in UTF-8.")
    return message


def _text(body: MIMEPart) -> str:
    payload = body.get_payload(decode=True)
    return decode(payload, body.get_content_charset()) if isinstance(payload, bytes) and payload.strip() else ""


def _plain(body: MIMEPart) -> Iterator[Block]:
    text = _text(body).replace("\r\n", "\n")
    check_raw_text(text)
    if str(body.get_param("format")).lower() == "flowed":
        # A space before a line end says that the line goes on.
        space = "" if str(body.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?m)(?<!^--)(?<!>) \n(?![>\n])", space, text)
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


def _html(body: MIMEPart) -> Iterator[Block]:
    tree = parse("<html>" + _text(body))
    for path, role in ((_SIGNED_MARKUP, "signature"), (_QUOTED_MARKUP, "quoted-mail")):
        for element in tree.xpath(path):
            element.set("role", role)
    return iter(blocks_of(tree))
