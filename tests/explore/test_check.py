import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import summarizer
from summarizer import Document, SummarizerError
from summarizer.summary.export import EXPORTS
from summarizer.workspace.samples import DEFAULT_SAMPLE, samples, summary_to_check

SOURCE = """The council approved a budget of $1,200,000 on 3 March 2031. Rents rose 4.5% in the year, and wages rose 2%.
Treasurer Maria Lopez said the plan was "the best we can afford". Mayor Tom Reed did not attend the meeting.
The Harbour Works Agency will hire twelve divers. The survey counted 48,312 birds in the marsh."""

BULLET = "The agency will hire twelve divers in the spring"
LONG_BULLET = "Rents rose faster than wages in every part of the town, as they did last year"


def checked(summary, source=SOURCE):
    return summarizer.check(source, summary, meaning=False)


def flags(summary):
    return [(flag.kind, flag.text, flag.message) for claim in checked(summary).claims for flag in claim.flags]


@pytest.mark.parametrize(
    ("claim", "kind", "text", "message"),
    [
        (
            "The council approved a budget of $4.1 million on 3 March 2031.",
            "figure",
            "$4.1 million",
            "The source says $1,200,000.",
        ),
        ("The council approved a budget of €1.2 million.", "figure", "€1.2 million", "$1,200,000"),
        ("Rents rose 2% in the year, and wages rose 2%.", "figure", "2%", "The source says 4.5%."),
        ("The Harbour Works Agency will hire twenty divers.", "figure", "twenty", "twelve"),
        ("A new pier will cost $9 million.", "figure", "$9 million", "does not give this figure"),
        ("The council approved a budget of $1,200,000 on 3 April 2031.", "date", "3 April 2031", "3 March 2031"),
        ("The budget passed on March 3, 2030.", "date", "March 3, 2030", "3 March 2031"),
        (
            'Treasurer Maria Chen said the plan was "the best we can afford".',
            "name",
            "Treasurer Maria Chen",
            "Maria Lopez",
        ),
        ('Tom Reed said the plan was "the best we can afford".', "name", "Tom Reed", "Maria Lopez"),
        ("Mayor Tom Reed attended the meeting.", "negation", "Tom Reed attended the meeting", "did not attend"),
        ("The council did not approve a budget.", "negation", "council did not approve a budget", "council approved"),
        (
            "Lopez called it “the best we could manage”.",
            "quotation",
            "the best we could manage",
            "“the best we can afford”",
        ),
    ],
)
def test_what_is_flagged(claim, kind, text, message):
    ((found_kind, found_text, found_message),) = flags(claim)
    assert (found_kind, found_text) == (kind, text)
    assert message in found_message


@pytest.mark.parametrize(
    "claim",
    [
        "On March 3, 2031 the council passed a $1.2 million budget.",
        "In March the council passed a budget of 1.2 million dollars.",
        "Rents rose 4.5 percent.",
        "The HWA will hire 12 divers.",
        "Nearly 50,000 birds were counted.",
        "Lopez called it “the best we can afford.”",
        "Reed didn't attend the meeting.",
        "Mayor Tom Reed failed to attend the meeting.",
        "Officials (1) approved a budget and (7) will hire divers.",
    ],
)
def test_what_is_not_flagged(claim):
    assert flags(claim) == []


@pytest.mark.parametrize(
    ("source", "claim", "kinds"),
    [
        ("公司去年的收入增长了12%。", "公司去年的收入增长了45%。", ["figure"]),
        ("The index moved by –0.054 in the year.", "The index moved by -0.054 in the year.", []),
        ("It saved $3.6 billion in costs of care.", "6 billion in costs of care.", ["figure"]),
        ("Staff must rest at least 10 hours a day.", "Staff must rest at most 10 hours a day.", ["figure"]),
        ("The firm sold its shares before the merger.", "The firm sold its shares after the merger.", ["negation"]),
        ("The firm sold its shares before the merger.", "The merger came after the firm sold its shares.", []),
        ("Police may search cars without a warrant.", "Police may search cars with a warrant.", ["negation"]),
        ("Neither the firm nor its bank paid.", 'It says "[n]either the firm nor its bank paid".', []),
        ("It held that “[r]ules should be clear” in May.", "It says “[r]ules should be clear”.", []),
        ("No further action is needed this year.", "Further action is needed this year.", ["negation"]),
        ("No, further action is needed this year.", "Further action is needed this year.", []),
        ("None of the samples were tainted with lead.", "The samples were tainted with lead.", ["negation"]),
        ("Neither the board nor the auditor approved it.", "The auditor approved it.", ["negation"]),
        ("If not, the auditor approves it.", "The auditor approves it.", []),
        ("We met in May. The plan was sound.", 'It says: "We met in May. The plan was poor."', ["quotation"]),
        ("We met in May. The plan was sound.", 'It says: "We met in May. The plan was sound."', []),
        ("The plan is a bad deal for staff.", "It is a 'good deal' for staff.", ["quotation"]),
        ("Der Rat lehnte den Antrag ab.", "Der Bericht sagt »der Rat nahm den Antrag an«.", ["quotation"]),
        ('Pipes of 12" and 14" were laid.', 'Crews laid 12" pipes and also 14" pipes.', []),
        ("Deposit growth was \u20111.4% in August.", "Deposit growth was 1.4% in August.", ["figure"]),
        ("The gap was clear (p < 0.05) in both groups.", "The gap was clear (p > 0.05) in both groups.", ["figure"]),
        ("At least 10% of women smoke at work.", "Under 10% of women smoke at work.", ["figure"]),
        ("Staff under 18 may not drive the vans.", "Staff over 18 may drive the vans.", ["negation"]),
        ("The H5N1 virus was found in 20 herds.", "The H1N1 virus was found in 20 herds.", ["name"]),
        ("The range stays at 4-1/4 to 4-1/2 percent.", "The range stays at 4.25% to 4.5%.", []),
        ("About 200,000 people will gain cover.", "About two hundred thousand people will gain cover.", []),
        ("Nearly a million people will gain cover.", "Nearly 1 million people will gain cover.", []),
        ("Nearly a million people will gain cover.", "Nearly a billion people will gain cover.", ["figure"]),
        ("The motion passed without objection.", "The motion passed with no objection.", []),
        ("Prices rose after wages rose.", "Wages rose before prices rose.", []),
        ("The rate will be 2 –3 percent next year.", "The rate will be 2–3 percent next year.", []),
        ("Most of the staff –87 percent– agreed.", "Most of the staff, 87 percent, agreed.", []),
        ("Sales grew in the '90s for the firm's owners' sake.", "In the '90s the firm's owners' sales grew.", []),
        ("No we will keep the office open.", "We will keep the office open.", []),
        ("The rule requires a bond in May.", 'It has a rule "requir[ing] a bond in May".', []),
        ("Wade and Lee [3] saw the birds leave.", 'It says "Wade and Lee saw the birds leave".', []),
        ("The town’s plan was the best of all.", "It says ‘the town’s plan was the finest’.", ["quotation"]),
        ("The plan is bad, and the price is fair.", 'It says "the plan is bad … the price is fair".', []),
        ("The price is fair, and the plan is bad.", 'It says "the plan … is fair".', ["quotation"]),
        (f"The plan is bad. {'It rained. ' * 200}The price is fair.", 'It says "the plan … is fair".', ["quotation"]),
        ("The firm paid USD500 million.", "The firm paid USD900 million.", ["figure"]),
        ("Net margin was -2.5% in 2023.", "Net margin was 2.5% in 2023.", ["figure"]),
        ("Growth in 2023 was -2.5%.", "Output fell by 2.5% in 2023.", []),
        ("Comments are due within 30 days of the notice.", "Comments are due within 30 months.", ["figure"]),
        ("The ship spilled 40 tonnes of oil.", "The ship spilled 40 kilograms of oil.", ["figure"]),
        ("The ship spilled 41 metric tons of oil.", "The spill was of about 40 tonnes.", []),
        ("The tower is 324 m tall.", "The tower is more than 300 metres tall.", []),
        ("In June 2022, ML models took over at the bank.", "In 2022 ML models took over at the bank.", []),
        ("Adults take 5 mg twice a day.", "Adults take 5 g twice a day.", ["figure"]),
        ("Adults take 5 to 10 mg a day.", "The daily dose is 5–10 milligrams.", []),
        ("The line runs for 12 km to the coast.", "It is a 12-mile line to the coast.", ["figure"]),
        ("The line runs for 12 km to the coast.", "It is a 12-kilometer line to the coast.", []),
        ("The bank cut its rate by 25 basis points.", "The bank cut its rate by 25%.", ["figure"]),
        ("The bank cut its rate by 25 basis points.", "The rate fell by 0.25 percentage points.", []),
        ("Sales peaked in the third quarter.", "Sales peaked in the fourth quarter.", ["date"]),
        ("It announced a ½ point cut in the range.", "It announced a ¼ point cut in the range.", ["figure"]),
        ("The range is now 1 to 1¼ percent.", "The range went to 1.25 percent.", []),
        ("Sales peaked in the third quarter.", "The peak came in Q3.", []),
        ("Le conseil se réunit le 4 mars dans la salle de la mairie.", "Le conseil se réunit le 4 juin.", ["date"]),
        ("It opened on 03/15/2025 and cost $3.1 million.", "The opening on March 15, 2025 took 3.1M USD.", []),
        ("The plant has 1,200 workers.", "More than 1,000 people work at the plant.", []),
        ("The FDA inspected the Denver plant.", "The Denver plant was inspected by the EPA.", ["name"]),
        ("The FDA inspected the plant.", "The plant was inspected by the Food and Drug Administration.", []),
        ("Olivia Burman gave an update. Olivia left.", "Olivia Lindqvist gave an update.", ["name"]),
        ("The firm is based in Spain.", "It is a Spanish firm.", []),
        ("Sales rose 5% in France and 3% in Spain.", "Sales rose 3% in Spain and 5% in France.", []),
        (
            "The board decided to increase the cash rate target.",
            "The board decided not to raise the cash rate target.",
            ["negation"],
        ),
        ("The court did not find that the company broke the law.", "The company broke the law.", ["negation"]),
        (
            "Health care added 55,000 jobs.\n\nMining | 25,000\nFarms | 4,000",
            "Health care gained 25,000 jobs.",
            ["figure"],
        ),
    ],
)
def test_units_signs_and_other_ways_to_say_it(source, claim, kinds):
    assert [flag.kind for one in checked(claim, source).claims for flag in one.flags] == kinds


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        (
            "**2. Revenue Growth**\nKey Findings\n\nRents rose. (Source: Section 4.2)\n\n*Word count: 120*",
            ["Rents rose."],
        ),
        ("| Key Metric | Value |\n|---|---|\n| Rents | 4.5% |", ["| Rents | 4.5% |"]),
        ("Here are the key points: rents rose 45%.", ["rents rose 45%."]),
        (
            "## Council approves $9.9 million\n\n**The agency will hire divers**",
            ["Council approves $9.9 million", "The agency will hire divers"],
        ),
        (
            "Rents rose *(up from $99)*\n\nA budget passed [$5.5 million]",
            ["Rents rose (up from $99)", "A budget passed [$5.5 million]"],
        ),
        (f"**{'a' * 200}.**", [f"{'a' * 200}."]),
        ("- 11\\. Rents rose. *(a.pdf, p. 2)*", ["Rents rose."]),
        (f"{BULLET}\n{LONG_BULLET}", [BULLET, LONG_BULLET]),
        (f"{BULLET}\nTom Reed said.\n\n{LONG_BULLET}", [f"{BULLET} Tom Reed said.", LONG_BULLET]),
    ],
)
def test_scaffolding_is_no_claim_and_no_claim_is_scaffolding(text, claims):
    assert [claim.plain for claim in checked(text).claims] == claims


def test_no_copied_sentence_is_flagged_and_each_rests_on_itself():
    for document in (item.document() for item in samples().values()):
        claims = summarizer.check(document, "\n\n".join(document.lines), meaning=False).claims
        assert [(one.flags, one.support, one.sources[0].index) for one in claims] == [
            ((), 1, i) for i in document.originals
        ]


@pytest.mark.parametrize("form", ["text", "md"])
def test_our_own_exports_pass(article, form):
    summary = summarizer.summarize(article)
    result = summarizer.check(article, summarizer.export(summary, form).decode(), meaning=False)
    assert ([claim.plain for claim in result.claims], result.flagged, result.omitted) == (
        summary.text.split("\n"),
        [],
        (),
    )


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_markdown_as_chat_models_write_it(line_end):
    text = """Sure! Here is a summary of the minutes:

## Key points
**Money**
1. **Budget:** The council approved **$1.2 million** [1]. Rents rose
   by 4.5% (p. 2).
   * Wages rose 2%
   * [Divers](https://example.org/7) will be *hired*
---
Let me know if you want more!""".replace("\n", line_end)
    claims = checked(text).claims
    assert [claim.plain for claim in claims] == [
        "The council approved $1.2 million.",
        "Rents rose by 4.5%.",
        "Wages rose 2%",
        "Divers will be hired",
    ]
    assert all(claim.text == text[claim.start : claim.end] and not claim.flags for claim in claims)


@given(st.text('ab 1.,*_-[]()"\n\r#:$%Z', min_size=1, max_size=60))
def test_any_text_gives_true_offsets_or_a_clear_error(text):
    try:
        result = checked(text)
    except SummarizerError as error:
        assert "empty" in str(error)
    else:
        assert all(one.text == text[one.start : one.end] and 0 <= one.support <= 1 for one in result.claims)


def test_a_claim_may_rest_on_several_sentences_and_sources():
    joined = Document.join(
        [Document.from_text(SOURCE, "Minutes"), Document.from_text("The ferry resumes in June.", "Note")]
    )
    (claim,) = summarizer.check(
        joined, "Twelve divers will be hired, and the ferry resumes in June.", meaning=False
    ).claims
    assert {one.source for one in claim.sources} == {"Minutes", "Note"}


def test_the_sample(article, model):
    result = summarizer.check(article, summary_to_check(DEFAULT_SAMPLE))
    assert [[flag.kind for flag in claim.flags] for claim in result.claims] == [
        [],
        ["figure"],
        ["negation"],
        ["quotation"],
        [],
    ]
    assert [claim.is_doubtful for claim in result.claims] == [False, True, True, True, True]
    assert any("storm surge" in one.text for one in result.omitted)
    assert not any("£48 million" in one.text for one in result.omitted)
    for form in set(EXPORTS) - {"docx"}:
        written = summarizer.export(result, form).decode()
        assert "The source says £31 million." in written
        assert not {"true", "verified"} & set(written.lower().split()) or form == "json"


def test_an_empty_foreign_or_unrelated_summary(article):
    with pytest.raises(SummarizerError, match="empty"):
        summarizer.check(article, " \n# Summary\n")
    with pytest.raises(SummarizerError, match="in German, but the document is in English"):
        summarizer.check(
            article, "Der Rat hat für den Bau einer Sperre gestimmt, die den Hafen vor der Flut schützt.", meaning=False
        )
    with pytest.raises(SummarizerError, match="500 sentences"):
        summarizer.check(article, "It rained. " * 501)
    other = samples()["paper-practice-quizzes"].reference_texts()[0]
    assert "about another one" in summarizer.check(article, other, meaning=False).notices[0]
    assert not summarizer.check(article, samples()[DEFAULT_SAMPLE].reference_texts()[0], meaning=False).notices


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_command_exits_1_for_a_flag(run, tmp_path, sample_path, encoding):
    for sum_, expected in (("£31", 0), ("£41", 1)):
        (tmp_path / "s.md").write_text(
            f"- The town’s national flood fund will pay {sum_} million of the cost.", encoding
        )
        status, out, _ = run("check", tmp_path / "s.md", sample_path, "--no-meaning", "--format", "json")
        assert (status, len(json.loads(out)["claims"][0]["flags"])) == (expected, expected)
    assert (
        "! Figure “£41 million”: The source says £31 million."
        in run("check", tmp_path / "s.md", sample_path, "--no-meaning")[1]
    )


def test_as_text_each_flag_and_source_has_its_own_line():
    result = checked("Rents rose 7.5% in the year, and wages rose 6%.")
    assert str(result).split("\n\n")[1].split("\n    ") == [
        "Rents rose 7.5% in the year, and wages rose 6%.",
        "! Figure “7.5%”: The source says 4.5%.",
        "! Figure “6%”: The source says 2%.",
        f"Support {result.claims[0].support:.2f}, weak",
        "> Rents rose 4.5% in the year, and wages rose 2%. [sentence 2]",
    ]


def test_the_command_notices_swapped_files(run, tmp_path, sample_path):
    (path := tmp_path / "s.md").write_text("The town will build a flood barrier.")
    assert "Name the summary first" in run("check", sample_path, path, "--no-meaning")[2]
    assert run("check", path, sample_path, "--no-meaning")[2] == ""


@pytest.mark.parametrize("form", ["text", "md", "html"])
def test_an_export_says_what_support_means_and_gives_each_source_apart(form):
    written = summarizer.export(checked("Rents rose 4.5%, and twelve divers will be hired."), form).decode()
    assert "It cannot tell whether the sentence is right" in written
    assert len(re.findall(r"(?:  > |  - |<blockquote[^>]*>)(?:Rents rose|The Harbour)", written)) == 2
    assert "Digest" not in written
