"""Fetching the file at an address that the user gives."""

import http.client
import re
import time
import urllib.request
from http import HTTPStatus
from pathlib import PurePosixPath
from urllib.error import HTTPError
from urllib.parse import quote, unquote, urlsplit

from summarizer.errors import InputError, LimitError, naming
from summarizer.readers.files import MEGABYTE, check_size
from summarizer.readers.formats import FORMATS, SUFFIXES
from summarizer.version import VERSION

MAX_SECONDS, MAX_REDIRECTS = 60, 5
_SILENCE = 15  # seconds that a server may say nothing
_SUFFIXES = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/markdown": ".md",
    "text/vtt": ".vtt",
    "application/x-subrip": ".srt",
    "message/rfc822": ".eml",
}
_VAGUE = ("text/plain", "application/octet-stream")
_SAVE_IT = "Open it in your browser, save the page or file, and open that."
_PASSWORD_FIELD = re.compile(rb"(?i)<input[^<>]+type=[\"']?password")
_LOG_IN_TITLE = re.compile(rb"(?i)<(?:title|h1)[^<>]*>[^<]*\b(?:(?:log|sign)[ -]?(?:in|on)|anmeld|connexion)")


class _Redirects(urllib.request.HTTPRedirectHandler):
    max_redirections = MAX_REDIRECTS


def is_address(text: str) -> bool:
    """Whether it starts as a web address does."""
    return text.strip().lower().startswith(("http://", "https://"))


def fetch(address: str) -> tuple[bytes, str]:
    """The content, and a file name whose suffix tells its format."""
    if not isinstance(address, str) or not is_address(address):
        raise InputError("An address starts with http:// or https://. Copy it whole from your browser.")
    address = address.strip()
    with naming(address):
        try:
            with _open(address) as response:
                data = _body(response)
                name = _name(response.url, response.headers.get_content_type(), data)
        except HTTPError as error:
            error.close()
            raise InputError(_refusal(error.code)) from error
        except InputError:
            raise
        except (ValueError, http.client.InvalidURL) as error:
            raise InputError("This is not a valid address. Copy it whole from your browser.") from error
        except (OSError, http.client.HTTPException) as error:
            cause = getattr(error, "reason", error)
            raise InputError(f"It could not be fetched ({cause}). Check the address and your network.") from error
        if _PASSWORD_FIELD.search(data) and _LOG_IN_TITLE.search(data):
            raise InputError(_refusal(HTTPStatus.UNAUTHORIZED))
    return data, name


def _open(address: str) -> http.client.HTTPResponse:
    # The usual opener would also follow a redirect to an FTP server.
    opener = urllib.request.OpenerDirector()
    for handler in (
        urllib.request.ProxyHandler,
        urllib.request.HTTPHandler,
        urllib.request.HTTPSHandler,
        urllib.request.UnknownHandler,
        urllib.request.HTTPDefaultErrorHandler,
        urllib.request.HTTPErrorProcessor,
        _Redirects,
    ):
        opener.add_handler(handler())
    opener.addheaders = [("User-Agent", f"summarizer-lab/{VERSION}")]
    parts = urlsplit(address)
    path, query = (quote(part, safe="%/:=&?~+!$,;'@()*[]") for part in (parts.path, parts.query))
    return opener.open(parts._replace(path=path, query=query).geturl(), timeout=_SILENCE)


def _body(response: http.client.HTTPResponse) -> bytes:
    check_size(response.length or 0)
    deadline, body = time.monotonic() + MAX_SECONDS, bytearray()
    while part := response.read1(MEGABYTE):
        body += part
        check_size(len(body))
        if time.monotonic() > deadline:
            raise LimitError(f"It took more than {MAX_SECONDS} s to arrive. {_SAVE_IT}")
    if response.length:
        raise InputError("The connection broke before the end of the file. Try again.")
    return bytes(body)


def _name(address: str, content_type: str, data: bytes) -> str:
    parts = urlsplit(address)
    name = PurePosixPath(unquote(parts.path)).name or parts.hostname or "page"
    named = PurePosixPath(name).suffix.lower()
    shown = next((one.suffixes[0] for one in FORMATS if one.recognises(data)), None)
    suffix = shown or _SUFFIXES.get(content_type)
    if suffix is None and content_type not in _VAGUE:
        raise InputError(f"Cannot read content of the type {content_type}. Give the address of a page or document.")
    suffix = suffix or (named if named in SUFFIXES else ".txt")
    return name if SUFFIXES.get(named) is SUFFIXES[suffix] else name + suffix


def _refusal(status: int) -> str:
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        return f"The site asks for a log-in, or admits only browsers. {_SAVE_IT}"
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return f"There is nothing at this address ({status}). Check it for mistakes."
    if status < HTTPStatus.BAD_REQUEST:
        return f"It redirects more than {MAX_REDIRECTS} times, or away from the web. {_SAVE_IT}"
    return f"The server answered with the error {status}. Try again later."
