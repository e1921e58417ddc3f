"""The set phrases of licences, disclaimers, cookie banners and the like."""

import re

from ahocorasick_rs import BytesAhoCorasick

from summarizer.languages.characters import collapse

# Each must be a phrase that no finding would use, since its whole paragraph is set aside. Each stands under a
# piece of text that it always holds, as one quick pass finds all such pieces.
_PHRASES = {
    "all rights reserved": "",
    "©": r"(?<!\w)©",
    "(c) ": r"\(c\) (?:19|20)\d\d",
    "commons": r"creative ?commons(?:\.org| attribution)",
    "access article": r"is an open.access article",
    "reproduction ": r"reproduction (?:\w+ ){0,4}(?:is permitted|autorisée)",
    "not subject to copyright protection": "",
    "is placed in the public domain": "",
    "ed under ": r"is licen[sc]ed under (?:an?|the) (?:\S+ ){0,6}licen[sc]e\b",
    "permission is ": r"permission is (?:hereby )?granted(?:, free of charge,| to copy, dis| to make and distribute)",
    "permission to make digital or hard copies": "",
    "redistribution and use in source and binary forms": "",
    "may be freely re": r"this (?:\w+ ){1,2}may be freely (?:reproduced|redistributed)",
    "you may re": r"you may re-?use this",
    "cookie": r"(?:we use|site uses|accept(?: all)?) cookies|cookie (?:settings|preferences)",
    "expressed ": r"(?:views|opinions|claims|conclusions) expressed (?:\w+ ){0,6}are (?:\S+ ){0,3}(?:own|those of)",
    "not necessarily re": r"not necessarily (?:represent|reflect) th(?:ose|e views|e official)",
    "construed as ": r"construed as (?:an endorsement|legal advice)",
    "for informational purposes only": "",
    "competing interest": r"no (?:\w+ ){0,2}competing interests?",
    " of interest": r"authors? (?:\w+ ){1,6}no (?:\w+ ){0,2}conflicts? of interest",
    " had no role": r"funders? had no role",
    "be cited as": r"(?:report|article|paper|document|publication|work) (?:may|should|can) be cited as(?! an? )",
    "how to cite": "",
    "acm, new york": r"acm, new york, ny, usa, \d+ pages",
    "free of charge": r"(?:publication|report|document|article) is available free of charge",
    "correspond": r"correspondence (?:should be addressed|to:)|corresponding author",
    "isbn": r"isbn:? ?\d",
    "issn": r"issn:? ?\d",
    "official ": r"an official (?:website of|government organization)",
    ".gov ": r"\.gov (?:means|website belongs)",
    "javascript": r"(?:enable|requires?|turn on) javascript|javascript (?:is|must be) (?:disabled|enabled|required)",
    "create any right or benefit": "",
    "affiliate commission": r"we (?:\w+ ){1,4}affiliate commission",
    "newsletter": r"(?:subscribe|sign up|receive|get|join) (?:\w+ ){0,2}our (?:\w+ )?newsletter",
    "argued ": r"argued (?:the cause )?for (?:the )?(?:plaintiff|defendant|appell|petitioner|respondent)",
    "on the brief": r"on the briefs? w(?:as|ere)",
    "subject to formal revision": "",
    "constitutes no part of the opinion": "",
    "only authoritative ": r"only authoritative (?:document|version)",
    "intended recipient": r"(?:you are not|only for|solely for|use of) the intended recipient",
    " in error": r"if you (?:have )?receive[ds]? (?:it|this (?:e-?mail|mess|comm|trans|notif|fa[xc])\w*) in error",
    "before printing": r"environment before printing",
    "intentionally ": r"intentionally (?:left )?blank",
    "return to text": "",
    "contributed ": r"^(?:(?!\. | (?:who|that) ).)* contributed (?:to this (?:report|story|article)|reporting)\.$",
}
_PIECES, _PATTERNS = BytesAhoCorasick(map(str.encode, _PHRASES)), list(map(re.compile, _PHRASES.values()))
_OPENING = re.compile(
    r"\W*(?:copyright:? (?:19|20)\d\d|(?:please )?cite this"
    r"|(?:suggested |recommended )?citation:|(?:key ?words|index terms) ?[:—.]|doi:"
    r"|(?:this project|(?:this|the) (?:work|study|research)) (?:was|is) "
    r"(?:\w+ ){0,2}(?:supported|funded) (?:in part )?by"
    r"|received:? \d|academic editor|transcribed by https?:|(?:edited|reviewed) by(?! (?:the|an?|our) )|follow us"
    r"|[ie]nquiries (?:\w+ ){0,6}(?:directed|be (?:addressed|sent) to)"
    r"|to (?:obtain|order) (?:\w+ )?copies|additional copies of this"
    r"|this (?:\w+ ){1,3}(?:contains?|includes?) (?:certain |various |some )?\W?forward-looking statements"
    r"|share (?:this|on)\b(?!.{20,}\.$)|billing code|fr doc\b"
    r"|for (?:\w+ ){0,2}(?:information|[ie]nquiries|queries|questions)\b.{0,80}(?:contact|visit|call|e-?mail)"
    r"(?!.*\w{4}\. (?:[a-z]+ ){6})"  # and no further sentence
    r"|appeals? from the (?:\w+ ){0,4}court|on (?:writ of certiorari|appeal from|petition for)"
    r"|(?:presented (?:to|in)|laid before) parliament)"
)
_EDITORS_NOTE = re.compile(r"\[[^\]]*\]|\*\([^)]*\)\*")


def is_boilerplate(paragraph: str) -> bool:
    """Whether it holds or opens with a set phrase, or is an editor's note in brackets."""
    text = collapse(paragraph).lower()
    if _OPENING.match(text) or _EDITORS_NOTE.fullmatch(text):
        return True
    found = _PIECES.find_matches_as_indexes(text.encode(errors="replace"), overlapping=True)
    return any(_PATTERNS[piece].search(text) for piece in {piece for piece, _, _ in found})
