"""Mail in the internet's own format."""

import email
import email.policy
import re
from collections.abc import Iterator
from contextlib import suppress
from email.message import EmailMessage, MIMEPart
from itertools import chain

from summarizer.errors import InputError
from summarizer.languages.characters import collapse, normalize
from summarizer.readers.files import decode, whole_file
from summarizer.readers.mail_body import Body, mail_content
from summarizer.structure.content import Content

_AS_WRITTEN = email.policy.default.clone(refold_source="none")


@whole_file("mail", ".eml")
def read(data: bytes) -> Content:
    """The text of the message, under its subject."""
    message = _message(data)
    return mail_content(str(message.get("Subject", "")), _bodies(message))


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
    if (
        message.get_content_type() in ("text/plain", "text/html")
        and message.get_filename()
        and not message.is_attachment()
    ):
        # A mail's only text is its body, even under a file's name.
        del message["Content-Disposition"]
        with suppress(ValueError):  # a header with a line end in it cannot be written back
            message.del_param("name")
    return message


def _bodies(part: MIMEPart) -> Iterator[Body]:
    """A picture in the text parts it into several."""
    if part.get_content_maintype() == "multipart" and part.get_content_subtype() != "alternative":
        yield from chain.from_iterable(map(_bodies, part.iter_parts()))
    else:
        yield Body("\n\n".join(_texts(part, "text/plain")), "\n".join(_texts(part, "text/html")))


def _texts(part: MIMEPart, kind: str) -> Iterator[str]:
    if part.get_content_maintype() == "multipart":
        yield from chain.from_iterable(_texts(inner, kind) for inner in part.iter_parts())
    elif part.get_content_type() == kind and not (part.is_attachment() or part.get_filename()):
        yield _text(part)


def _text(body: MIMEPart) -> str:
    payload = body.get_payload(decode=True)
    text = decode(payload, body.get_content_charset()) if isinstance(payload, bytes) and payload.strip() else ""
    if str(body.get_param("format")).lower() != "flowed":
        return text
    # A space before a line end says that the line goes on.
    space = "" if str(body.get_param("delsp")).lower() == "yes" else " "
    return re.sub(r"(?m)(?<!^--)(?<!>) \n(?![>\n])", space, text.replace("\r\n", "\n"))
