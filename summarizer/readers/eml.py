"""Mail in the internet's own format."""

import email
import email.policy
import re
from email.message import EmailMessage, MIMEPart

from summarizer.errors import InputError
from summarizer.languages.characters import collapse, normalize
from summarizer.readers.files import decode, whole_file
from summarizer.readers.mail_body import mail_content
from summarizer.structure.content import Content

_AS_WRITTEN = email.policy.default.clone(refold_source="none")


@whole_file("mail", ".eml")
def read(data: bytes) -> Content:
    """One body of the message, under its subject."""
    message = _message(data)
    body = message.get_body(("plain", "html"))
    is_html = body is not None and body.get_content_subtype() == "html"
    return mail_content(str(message.get("Subject", "")), "" if body is None else _text(body), is_html)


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
    text = decode(payload, body.get_content_charset()) if isinstance(payload, bytes) and payload.strip() else ""
    if str(body.get_param("format")).lower() != "flowed":
        return text
    # A space before a line end says that the line goes on.
    space = "" if str(body.get_param("delsp")).lower() == "yes" else " "
    return re.sub(r"(?m)(?<!^--)(?<!>) \n(?![>\n])", space, text.replace("\r\n", "\n"))
