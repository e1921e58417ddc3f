"""The ways in which a transcript names whoever speaks next."""

import re

from summarizer.languages.characters import collapse

_TITLE = r"(?:(?:Mrs?|Ms|Dr|Sen|Rep|Prof|Gov|(?:Right |Rt\.? )?Hon|MRS?|MS|DR|SEN|REP|PROF)\.?[ ])"
_NAME_WORD = r"(?:[^\W\d_a-zß-ÿа-я](?:[\w'’-]++|\.)?|[DJS]r\.|\d{1,2}|of|the|for|de[lnr]?|d[aiu]|van|von)"
_CAPITALS = r"(?:(?:Ma?c|De|La)?[A-ZÀ-Þ][A-ZÀ-Þ'’-]+|[A-Z]\.)"
_TIME = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?(?: [AP]M)?[\])]?"
_TIME_AFTER = rf"(?: (?=[\[(]){_TIME}| {_TIME}(?=\n|$))?"  # a bare one before words may be what is said
_COLON = rf"[ \t]{{0,3}}:\**{_TIME_AFTER}(?:\s+|$|(?=[A-Z][a-z’' ]))"
_ASIDE = r"(?:(?: [(\[][^()\[\]]{1,60}[)\]]){1,3}| of [A-Z]\w+| pro tempore)?"
_POST = rf"(?:, [A-Z][\w&'’-]*+(?:,? (?:{_NAME_WORD}|and|&)){{0,7}})?"  # as in "Ann Lee, Head of Research"
_BEFORE_COLON = rf"{_TITLE}?(?![\da-z]){_NAME_WORD}(?: {_NAME_WORD}){{0,4}}|[\u3400-\u9fff]{{2,4}}"
_OFFICE = rf"(?:{_TITLE}|The |Chair(?:man|woman)? |Senator |Secretary )"
_BEFORE_STOP = rf"{_OFFICE}?(?:{_CAPITALS} ){{0,4}}[A-ZÀ-Þ][A-ZÀ-Þc'’-]{{2,}}"
_RANKS = "Senator|Secretary|Representative|Ambassador|General|Admiral|Judge|Justice|Governor|Commissioner|Director"
# A hearing's record in plain text has no small capitals. "Mr. Chairman." only addresses someone.
_MEMBER = (
    rf"(?:{_TITLE}|M\. |Mme |(?:Vice )?Chair(?:man|woman)? |(?:{_RANKS}) )(?!Chair|President|Speaker|Secretary)"
    r"[A-ZÀ-Þ][\w'’-]++(?: [A-ZÀ-Þ][\w'’-]++)?"
    r"|The (?:Chair(?:man|woman)?|Clerk|Court|Witness)|M(?:\.|me) l[ea] (?:présidente?|ministre|rapporteure?)"
)
_FULL_NAME = rf"{_TITLE}?(?![\da-z]){_NAME_WORD}(?: (?!\d){_NAME_WORD}){{1,3}}"
# The post in "Ann Lee - Head of Research, Quay Co." does not.
_SAYS_SOMETHING = r"(?=[A-Z].{0,80}? (?!(?:of|and|for|the|at) )[a-z])(?=.{0,600}?[.?!])"
# As in "Ann Lee: ", "CHAIR POWELL. ", "Mr. Lee. ", "Ann Lee - ", "[Ann Lee] " and "Q ".
_LABEL = re.compile(
    rf"(?:>>\s*)?(?:{_TIME}\s+)?(?:"
    rf"\**(?P<colon>{_BEFORE_COLON}){_POST}{_ASIDE}\**(?:{_COLON}|：| (?=\[){_TIME} +(?=\S))"
    rf"|(?P<stop>{_BEFORE_STOP}|{_MEMBER}){_ASIDE}\.(?:\s+|$)"
    rf"|(?P<dash>{_FULL_NAME}) [-–—] {_SAYS_SOMETHING}"
    rf"|\[(?P<brackets>{_FULL_NAME}|(?i:speaker)[ _]?\d+)\]:?{_TIME_AFTER}(?:\s+|$)"
    r"|(?P<letter>[QA])(?:\.\s+|(?<=Q)\s+(?=[^a-z])))"
)
# As in "Ann Lee -- Chief Executive", "Lee, Ann  0:12" and "0:12 - Ann Lee".
_NAME_LINE = re.compile(
    rf"(?:{_TIME}(?: [-–|]| From)? )?(?P<name>{_NAME_WORD}, {_NAME_WORD}(?= {_TIME})|{_BEFORE_COLON})"
    rf"(?:(?:,|;| [-–—|]{{1,2}}) [A-Z][^?!]*)?{_ASIDE}(?:(?: [-–|])? {_TIME}:?| to Everyone:)?"
)
_A_TIME, _TIMED_ENTRY = re.compile(_TIME), re.compile(rf"(?>{_TIME}) +[^a-z ]")
_OPENS_WITH_AN_OFFICE = re.compile(_OFFICE)
_CALLS_ON = re.compile(rf"(?!.*[A-Z]{{2}})(?:{_MEMBER})\.")
# These label the parts of a form or a report, and come back just as speakers do.
_FIELD = re.compile(
    r"(?i)(?:.* )?(?:notes?|sources?|actions?|summary|background|findings?|recommendations?|results?|examples?|steps?"
    r"|figure|table|dates?|subject|from|to|cc|re|warning|tip|update|status|response|comments?|item|issue|decision"
    r"|conclusions?|purpose|methods?|objectives?|remarks|statement|questions|answers|participants"
    r"|sec|section|title|part|article|interests|e-?mail|phone|tel|fax|owner"
    r"|option|phase|stage|goal|priority|day|week|year"
    r"|error|input|output|usage|pros|cons|(?:dis)?advantages|来源)(?: \w{1,3})?"
)
_PART = re.compile(r"Operator|Moderator|Interviewer|Host|Chair(?:man|woman)?|Reporter|Journalist")
_CREDIT = re.compile(r"\b(?:Courtesy|Photo\w*|Images?)\b")
_LONGEST_NAME_LINE = 120  # characters


def label_at(text: str, position: int = 0) -> tuple[str, int] | None:
    """The name that a speaker's label at this position would give, and where the label ends."""
    found = _LABEL.match(text, position)
    name = found and found[found.lastgroup or 0]
    return (collapse(name), found.end()) if found and name and not _FIELD.fullmatch(name) else None


def name_on(line: str) -> str | None:
    """The name, if the line holds only that, with a post or a time. One word alone must be a speaker's part."""
    if len(line) > _LONGEST_NAME_LINE or (line.endswith(".") and not line.endswith(("Inc.", "Ltd.", "Co.", "Corp."))):
        return None
    name = found["name"] if (found := _NAME_LINE.fullmatch(collapse(line))) else ""
    is_more_than_a_word = " " in name or _PART.fullmatch(name) or (name and _A_TIME.search(line))
    return name if is_more_than_a_word and not (_FIELD.fullmatch(name) or _CREDIT.search(name)) else None


def timed_name_on(line: str) -> str | None:
    """The name, if the line holds only that and a time, as those of a recording's transcript do."""
    return name_on(line) if len(line) <= _LONGEST_NAME_LINE and _A_TIME.search(line) else None


def are_two_entries(first: str, later: str) -> bool:
    """Whether both open with a speaker's label, or both with a time, as the entries of a chat do."""
    return bool((label_at(later) and label_at(first)) or (_TIMED_ENTRY.match(later) and _TIMED_ENTRY.match(first)))


def labels_alone(line: str) -> str | None:
    """The name, if the line holds a label and nothing else."""
    name, end = label_at(line) or (None, 0)
    return name if end == len(line) else None


def holds_office(name: str) -> bool:
    """Whether it opens with a title, as "Senator Lee" does."""
    return _OPENS_WITH_AN_OFFICE.match(name) is not None


def calls_on_someone(last_words: str) -> bool:
    """Whether a turn ends as the chair's does with "Senator Lee.", which is then no label."""
    return _CALLS_ON.fullmatch(last_words) is not None
