"""The body of a mail, in any format. Only what this message's sender wrote is ranked."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from summarizer.languages.characters import collapse, normalize
from summarizer.limits import check_raw_text
from summarizer.readers.formatting import drop_struck_out
from summarizer.readers.markup import declared_blocks, parse
from summarizer.structure.blocks import Block, Role, text_of
from summarizer.structure.content import Content
from summarizer.structure.plain_text import plain_blocks
from summarizer.structure.roles import classify
from summarizer.structure.short_lines import infer_headings
from summarizer.structure.spelling import Spelling
from summarizer.structure.wrapping import rejoin

_WROTE = r"(?:wrote|schrieb|a écrit|escribió|ha scritto|escreveu|schreef|писал\(?а?\)?|写道)"
# As in "On 3 May, Ann Lee <ann@example.org> wrote:", which may be wrapped.
_ATTRIBUTION = re.compile(
    r"(?m)^(?=.{0,200}(?:\d{4}|\d[:/.]\d\d|@))(?:(?:On|Am|Le|El|Il|Em|Op) .{1,200}(?<![.!?])\n)?"
    rf".{{0,200}}{_WROTE}.{{0,200}}[:：]\s*\Z"
)
_SUBJECT = "(?:Subject|Betreff|Objet|Asunto|Assunto|Oggetto|Onderwerp) ?:"
# Some programs put the earlier mail below a header, and mark none of its lines.
_EARLIER_MAIL = re.compile(
    r"(?m)^-{2,} ?(?:Original|Forwarded) [Mm]essage"
    rf"|^\*?(?:From|Von|De|Da|Van) ?:\*? .+\n\*?\w[\w ]{{0,12}}:.+\n(?:.+\n){{0,8}}?\*?{_SUBJECT}"
)
_BEFORE_A_FIELD = re.compile(rf" (?=Sent: |Date: |{_SUBJECT})")  # in HTML, a long line of a header runs into the next
# Outlook writes these into the plain text, after a link's words and in a picture's place.
_LINK_OR_PICTURE = re.compile(r"<(?<=\S<)(?:https?|mailto|tel):[^<>\s]+>|\[cid:[^\[\]\s]+\]")
_ADDRESS = re.compile(r"https?://\S+")
_LETTERS, _OPENING_WORDS = re.compile(r"[^\W\d_]+"), 5
_SIGNATURE = re.compile(r"(?m)^-- ?\n|^Sent from my \w+.{0,20}$")
_QUOTED_MARKUP = (
    "//blockquote[@type='cite' or contains(@class,'gmail_quote')]|//*[@class='gmail_attr' or @class='moz-cite-prefix']"
    "|//blockquote[preceding-sibling::*[1][contains(., ' wrote:')]]"
    "|//*[contains(@class,'yahoo_quoted')]|//*[@id='divRplyFwdMsg']|//*[@id='divRplyFwdMsg']/following-sibling::*"
)
_LAYOUT = "//table[.//table|.//h1|.//h2|.//h3 or count(.//tr[*[normalize-space()][2]]) < 2]"  # as newsletters have
_HIDDEN = "//body//*[@hidden or contains(translate(@style,' ',''),'display:none')]"
_SIGNED_MARKUP = "//*[contains(@class,'signature') or @id='Signature']"


class Body(NamedTuple):
    """A text in the two forms that most programs send. Either may be empty."""

    plain: str
    html: str


def mail_content(subject: str, bodies: Iterable[Body]) -> Content:
    """The text under its subject, with quoted mail and signatures set aside."""
    blocks: list[Block] = []
    notices: tuple[str, ...] = ()
    for body in bodies:
        check_raw_text(body.plain)
        plain = _LINK_OR_PICTURE.sub("", normalize(body.plain))
        # The HTML has the words as the sender saw them. The plain form adds addresses, and keeps what is struck out.
        shown, dropped = _html(body.html) if body.html.strip() else ([], ())
        blocks += _plain(plain) if _lacks_the_message(shown, plain) else _with_roles(shown, plain)
        notices = notices or dropped
    return Content.of(blocks, collapse(normalize(subject)) or None, notices)


def _lacks_the_message(shown: list[Block], plain: str) -> bool:
    """As where the HTML is a picture with a footer."""
    typed, in_html = set(_words(plain)), set(_words(text_of(shown)))
    return not shown or (len(in_html) <= len(typed) and 2 * len(typed & in_html) < len(typed))


def _plain(text: str) -> Iterator[Block]:
    for role, part in _parts(text):
        for block in plain_blocks(part):
            is_own = role is Role.PROSE
            yield replace(block, gap=block.gap or "\n\n") if is_own else replace(block, role=role, gap="\n\n")


def _parts(text: str) -> Iterator[tuple[Role, str]]:
    text, earlier = _cut(text, _EARLIER_MAIL)
    if not _LETTERS.search(text):  # a mail that is passed on without a word is the message itself
        header, _, forwarded = earlier.partition("\n\n")
        yield Role.QUOTED, header
        text, earlier = _cut(text + forwarded, _EARLIER_MAIL)
    for is_quoted, lines in groupby(text.splitlines(keepends=True), lambda line: line.startswith(">")):
        part = "".join(lines)
        own, quoted = ("", part) if is_quoted else _cut(part, _ATTRIBUTION)
        yield from zip((Role.PROSE, Role.SIGNATURE), _cut(own, _SIGNATURE), strict=True)
        yield Role.QUOTED, _unquoted(quoted)
    yield Role.QUOTED, _unquoted(earlier)


def _cut(text: str, start: re.Pattern[str]) -> tuple[str, str]:
    found = start.search(text)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def _unquoted(text: str) -> str:
    return re.sub(r"(?m)^>[> ]*", "", text)


def _html(markup: str) -> tuple[list[Block], tuple[str, ...]]:
    tree = parse("<html>" + re.sub(r"(?i)</(?:body|html)>", "", markup))  # after which a second part would be lost
    for path, role in ((_LAYOUT, "presentation"), (_SIGNED_MARKUP, "signature"), (_QUOTED_MARKUP, "quoted-mail")):
        for element in tree.xpath(path):
            element.set("role", role)
    for element in tree.xpath(_HIDDEN):  # such as the line for a list of messages
        element.drop_tree()
    notices = drop_struck_out(tree)
    return declared_blocks(tree), notices


def _with_roles(shown: list[Block], plain: str) -> list[Block]:
    """Some programs put each line of a wrapped paragraph into an element of its own."""
    blocks = classify(list(_set_aside_as_in(plain, shown)))
    return infer_headings(rejoin(blocks, Spelling(plain, typeset=False)))


def _set_aside_as_in(plain: str, blocks: list[Block]) -> Iterator[Block]:
    """Each program has its own markup for a quotation, or none, but all mark it alike in plain text."""
    as_text = _BEFORE_A_FIELD.sub("\n", "\n".join(block.text for block in blocks))
    forms = _roles_by_opening(plain), _roles_by_opening(as_text)
    for block in blocks:
        opening = _opening(block.text)
        roles = [form[opening].popleft() for form in forms if opening and form[opening]]
        keeps_its_role = not roles or roles[0] is Role.PROSE or block.role in (Role.QUOTED, Role.SIGNATURE)
        yield block if keeps_its_role else block.as_role(roles[0])


def _roles_by_opening(text: str) -> dict[str, deque[Role]]:
    """In order, as a reply may open with the very words that it quotes."""
    roles: dict[str, deque[Role]] = defaultdict(deque)
    for role, part in _parts(text):
        for line in part.splitlines():
            roles[_opening(line)].append(role)
    return roles


def _opening(line: str) -> str:
    return " ".join(_words(line)[:_OPENING_WORDS])


def _words(text: str) -> list[str]:
    return _LETTERS.findall(_ADDRESS.sub("", text))
