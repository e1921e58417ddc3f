"""EPUB books: the chapters in the order of the book's spine."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from lxml import html

from summarizer.errors import InputError
from summarizer.languages.characters import collapse, normalize
from summarizer.readers.archives import open_archive, xml_member
from summarizer.readers.files import decode, whole_file
from summarizer.readers.formatting import drop_struck_out
from summarizer.readers.markup import blocks_of, parse
from summarizer.readers.style_sheets import apply_rules, rules_in
from summarizer.structure.content import Content

_ENCRYPTION = "META-INF/encryption.xml"
_NOT_CHAPTERS = ("toc", "cover")  # as an older book's guide names them


def read(data: bytes) -> Content:
    """The book without its navigation pages."""
    book = html.Element("body")
    with whole_file("EPUB", ".epub"):
        archive = open_archive(data)
        path = xml_member(archive, "META-INF/container.xml").find(".//{*}rootfile").get("full-path")
        package = xml_member(archive, path)
        names = [_member_name(path, address) for address in _chapters(package)]
        # Books without protection list their fonts there too.
        if _encrypted(archive) & set(names):
            raise InputError("The book is copy-protected, so its text cannot be read. Use a copy without protection.")
        css = (name for name in archive.namelist() if name.lower().endswith(".css"))
        sheets = {name: rules_in(archive.read(name).decode(errors="replace")) for name in css}
        for name in dict.fromkeys(names):
            book.append(chapter := _chapter(archive.read(name)))
            links = (_member_name(name, address) for address in chapter.xpath(".//link[@rel='stylesheet']/@href"))
            apply_rules(chapter, (rule for link in links for rule in sheets.get(link, ())))
    title, notices = collapse(normalize(package.findtext("{*}metadata/{*}title", ""))), drop_struck_out(book)
    return Content.of(blocks_of(book), title or None, notices)


def _chapters(package: Any) -> Iterator[str]:
    items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}
    guide = package.iterfind("{*}guide/{*}reference")
    navigation = {one.get("href") for one in guide if one.get("type") in _NOT_CHAPTERS}
    for reference in package.iterfind("{*}spine/{*}itemref"):
        item = items[reference.get("idref")]
        is_navigation = "nav" in item.get("properties", "").split() or item.get("href") in navigation
        if "html" in item.get("media-type", "") and not is_navigation:
            yield item.get("href")


def _member_name(referrer: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(referrer), unquote(address)))


def _encrypted(archive: zipfile.ZipFile) -> set[str]:
    if _ENCRYPTION not in archive.namelist():
        return set()
    return {unquote(one.get("URI", "")) for one in xml_member(archive, _ENCRYPTION).iter("{*}CipherReference")}


def _chapter(data: bytes) -> Any:
    # To an HTML parser, XML's empty <title/> would hold the rest of the page.
    tree = parse("<html>" + re.sub(r"<(?:title|script|style)\b[^<>]*/>", "", decode(data, "utf-8-sig")))
    tree.tag = "div"
    for element in tree.xpath("//*[@*[name()='epub:type']]"):
        kind = element.get("epub:type")
        element.set("class", kind)
        # Either number would read as part of its sentence.
        if "noteref" in kind:
            element.tag = "sup"
        elif "pagebreak" in kind and re.fullmatch(r"\W*(?:\d+|[ivxlc]+)\W*", element.text_content()):
            element.tag = "template"
    return tree
