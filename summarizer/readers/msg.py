"""Mail as Outlook saves it."""

from oxmsg import Message

from summarizer.languages.characters import collapse, normalize
from summarizer.readers.files import whole_file
from summarizer.readers.mail_body import Body, mail_content
from summarizer.structure.content import Content

_CONTENT_ID = 0x3712  # the property by which a picture in the text is named


@whole_file("Outlook mail", ".msg")
def read(data: bytes) -> Content:
    """The text of the message, under its subject."""
    message = Message.load(data)
    return mail_content(message.subject, [Body((message.body or "").strip("\0 \r\n"), message.html_body or "")])


@whole_file("Outlook mail", ".msg")
def attachments(data: bytes) -> list[tuple[bytes, str]]:
    """The content and name of each attached file. A mail within the mail has no content here, and is only named."""
    return [
        (one.file_bytes or b"", collapse(normalize(one.file_name or f"attachment {number}")))
        for number, one in enumerate(Message.load(data).attachments, 1)
        if not (one.properties.str_prop_value(_CONTENT_ID) and (one.mime_type or "").startswith("image/"))
    ]
