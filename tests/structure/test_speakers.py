import textwrap

import pytest

from tests.builders import assert_partition, column, opened, pdf

SAID = [
    "What will you do about the pier?",
    "I will have it mended in May.",
    "And who pays for my lost catch?",
    "I think that the county does.",
]


def transcript(form, labels, name="talk.txt"):
    return opened("".join(form.format(labels[n % 2], line) for n, line in enumerate(SAID)).encode(), name)


@pytest.mark.parametrize(
    ("form", "labels", "names", "file"),
    [
        ("    {}. {}\n", ["Mr. Ray", "Senator Lee"], None, "a.txt"),
        ("    {}. {}\n", ["The Chairman", "Ms. Lee-Ray"], None, "a.txt"),
        ("{}. {}\n\n", ["M. le président", "Mme Anne Roy"], None, "a.txt"),
        ("{}: {}\n\n", ["Bo Ray, Harbour News", "Ann van der Lee"], ["Bo Ray", "Ann van der Lee"], "a.txt"),
        ("{}: {}\n\n", ["Bo Ray (Quay North) (Lab)", "Ann Lee"], ["Bo Ray", "Ann Lee"], "a.txt"),
        ("{}\n\n{}\n\n", ["Bo Ray -- Quay Bank -- Analyst", "Ann Lee -- Chair"], ["Bo Ray", "Ann Lee"], "a.txt"),
        ("{}\n{}\n\n", ["Operator", "Ann Lee - Quay Co - CEO"], ["Operator", "Ann Lee"], "a.txt"),
        ("{}  0:12\n{}\n\n", ["Bo Ray", "Speaker 2"], None, "a.txt"),
        ("<p><b>{}</b><br>{}</p>", ["Bo Ray", "Ann Lee"], None, "a.html"),
        ("{} – {}\n\n", ["Bo Ray", "ANN LEE"], None, "a.txt"),
        ("[{}] {}\n\n", ["Bo Ray", "Ann Lee"], None, "a.txt"),
        (">> {}: {}\n\n", ["Bo Ray Jr.", "Präsidentin Dr. Ann Lee"], None, "a.txt"),
        ("{}: (00:12)\n{}\n\n", ["Bo Ray", "Ann Lee"], None, "a.txt"),
        ("{}\n(Quay North) (Lab)\n{}\n\n", ["Bo Ray", "Ann Lee"], None, "a.txt"),
        ("### {}\n\n{}\n\n", ["Bo Ray", "Ann Lee"], None, "a.md"),
    ],
)
def test_each_way_of_naming_a_speaker(form, labels, names, file):
    document = transcript(form, labels, file)
    assert [(one.speaker, one.text) for one in document.sentences] == list(
        zip((names or labels) * 2, SAID, strict=True)
    )
    assert {one.section for one in document.sentences} == {None}
    assert_partition(document)


BROKEN_OFF = [
    "What will you do about the pier, now that the winter is over and the boats are going out to sea again,",
    "well, I will have it mended in May.",
    "And who pays for my lost catch?",
    "I think that the county does, if you ask me, and I have told them so more than once in this last year and",
    "but they have said no to us.",
    "Yes.",
] * 2


@pytest.mark.parametrize(
    ("form", "file"),
    [
        ("{name}  0:{second}  \n{words}\n\n", "a.txt"),
        ("{name}\n{words}\n\n", "a.txt"),
        ("{name}\n00:02:{second}\n{words}\n\n", "a.txt"),
        ("0:0:{second}.0 --> 0:0:{second}.920\n{name}\n{words}\n", "a.txt"),
        ("00:00:{second} {name}\n{words}\n\n", "a.txt"),
        ("0:{second} - {name}\n  {words}\n\n", "a.txt"),
        ("[10:{second} AM] {name}\n{words}\n\n", "a.txt"),
        ("[{name}] 10:02:{second}\n{words}\n\n", "a.txt"),
        ("10:02:{second} From {name} to Everyone:\n\t{words}\n", "a.txt"),
        ("{name} (00:{second}):\n{words}\n\n", "a.txt"),
        ("{name}: 00:{second}\n{words}\n\n", "a.txt"),
        ("{name} [00:00:{second}] {words}\n\n", "a.txt"),
        ("{name}  : {words}\n\n", "a.txt"),
        ("{name}\u00a0: {words}\n\n", "a.txt"),
        ("<p><b>{name}</b> 0:{second}<br>{words}</p>", "a.html"),
        ("<p>0:0:{second}.0 --> 0:0:{second}.920<br>{name}<br>{words}</p>", "a.html"),
        ("{name}: {words}<br>", "a.html"),
    ],
)
@pytest.mark.parametrize("names", [("Bo Ray", "Ann Lee"), ("Dr. Bo Ray Fox", "Speaker 2")])
def test_a_turn_that_breaks_off_never_goes_on_in_the_next(form, file, names):
    said = [(names[n % 2], words) for n, words in enumerate(BROKEN_OFF)]
    text = "".join(form.format(name=name, second=10 + n, words=words) for n, (name, words) in enumerate(said))
    document = opened(text.encode(), file)
    assert [(one.speaker, one.text) for one in document.sentences] == said
    assert_partition(document)


@pytest.mark.parametrize("form", ["{name} 0:{second}\n{words}", "{name}: {words}"])
def test_nor_does_it_in_a_pdf(form):
    said = [(("Bo Ray", "Ann Lee")[n % 2], words) for n, words in enumerate([*SAID, *BROKEN_OFF])]
    turns = (form.format(name=name, second=10 + n, words=words) for n, (name, words) in enumerate(said))
    lines = [line for turn in turns for part in turn.split("\n") for line in textwrap.wrap(part, 60)]
    document = opened(pdf(column(lines)), "a.pdf")
    assert [(one.speaker, one.text) for one in document.sentences] == said
    assert_partition(document)


def test_people_who_only_narrate_a_recording_are_speakers():
    line = "Today we go down to the harbour, where our crews bring in their catch."
    text = "".join(f"{('Bo', 'Ann')[n % 2]}  0:1{n}\n{line}\n\n" for n in range(6))
    assert [one.speaker for one in opened(text.encode(), "a.txt").sentences] == ["Bo", "Ann"] * 3


def test_a_sentence_goes_on_under_the_name_of_its_own_speaker():
    turns = [("Bo Ray", SAID[0]), ("Ann Lee", "I will have it"), ("Ann Lee", "mended in May."), ("Bo Ray", SAID[2])]
    text = "".join(f"{name}  0:1{n}\n{words}\n\n" for n, (name, words) in enumerate([*turns, ("Ann Lee", SAID[3])]))
    said = [(one.speaker, one.text) for one in opened(text.encode(), "a.txt").sentences]
    assert said == list(zip(["Bo Ray", "Ann Lee"] * 2, SAID, strict=True))


def test_a_surname_may_come_first():
    assert {one.speaker for one in transcript("{}   0:12\n{}\n\n", ["Ray, Bo", "Lee, Ann"]).sentences} == {
        "Ray, Bo",
        "Lee, Ann",
    }


def test_a_time_that_opens_a_sentence_stays_in_it():
    text = "Bo Ray: When do we meet?\n\nAnn Lee: 10:30 is best for me.\n\nBo Ray: I will come."
    assert opened(text.encode(), "a.txt").lines[1] == "10:30 is best for me."


def interview(form):
    page = "<p>We met Ann Lee at the harbour.</p>" + form.format(*SAID[:2]) + form.format(*SAID[2:]) * 2
    return [(one.speaker, one.text) for one in opened(page.encode(), "a.html").sentences[1:]]


@pytest.mark.parametrize(
    ("form", "asks", "answers"),
    [
        ("<p><b>Q</b>: {}</p><p>{}</p>", "Q", None),
        ("<p>{}</p><p><b>Ann Lee:</b> {}</p>", None, "Ann Lee"),
        ("<p>{}</p><p><b>Lee:</b>{}</p>", None, "Lee"),
    ],
)
def test_an_interview_that_labels_one_side(form, asks, answers):
    assert interview(form) == list(zip([asks, answers] * 3, SAID + SAID[2:], strict=True))


def test_a_word_that_opens_each_answer_is_no_speaker():
    assert {speaker for speaker, _ in interview("<p>{}</p><p>Solution: {}</p>")} == {None}


def test_the_credit_under_a_transcript_is_not_spoken():
    turns = "".join(f"{('Bo Ray', 'Ann Lee')[n % 2]}  0:1{n}\n{line}\n\n" for n, line in enumerate(SAID))
    assert opened(f"{turns}Transcribed by https://example.org".encode(), "a.txt").lines == SAID


def test_someone_who_is_called_on_has_not_spoken_yet():
    text = "The Chairman. We will begin now. Senator Lee.\n\nSenator Lee. Who pays?\n\nThe Chairman. The county does."
    said = [(one.speaker, one.text) for one in opened(text.encode(), "a.txt").sentences]
    assert said[1:3] == [("The Chairman", "Senator Lee."), ("Senator Lee", "Who pays?")]


@pytest.mark.parametrize(
    ("form", "labels"),
    [
        ("{} – {}\n\n", ["Option A", "Option B"]),
        ("[{}] {}\n\n", ["Laughter", "Inaudible"]),
        ("{}: {}\n\n", ["Pros", "Cons"]),
    ],
)
def test_an_option_or_a_noise_is_no_speaker(form, labels):
    assert {one.speaker for one in transcript(form, labels).sentences} == {None}


def test_headings_that_come_back_are_no_speakers():
    lesson = "Key Ideas\n\nYou tie the boat to the ring first.\n\nYour Turn\n\nCan you tie it with one hand?\n\n"
    document = opened((lesson * 3).encode(), "a.txt")
    assert {(one.speaker, one.section) for one in document.sentences} == {(None, "Key Ideas"), (None, "Your Turn")}


def test_a_name_that_signs_a_letter_does_not_speak_the_next_one():
    letters = "".join(f"{line}\n\nRegards,\n\n{('Bo Ray', 'Ann Lee')[n % 2]}\n\n" for n, line in enumerate(SAID * 2))
    assert {one.speaker for one in opened(letters.encode(), "a.txt").sentences} == {None}


def test_a_list_of_people_and_their_addresses_is_no_transcript():
    names = [f"{first} {last}" for first in ("Ann", "Bo", "Cy", "Di") for last in ("Lee", "Ray", "Fox", "Orr")]
    line = "You can follow the work that we do on the harbour at the address that we have sent to you."
    text = "".join(f"{name}: {line}\n\n" for name in ("Dr. Ed Poe", "Blog", "Blog", *names))
    assert {one.speaker for one in opened(text.encode(), "a.txt").sentences} == {None}


def test_guests_who_each_speak_once_are_speakers():
    names = [f"{first} {last}" for first in ("Ann", "Bo", "Cy", "Di") for last in ("Lee", "Ray", "Fox", "Orr")]
    line = "Thank you. I live by the harbour, and I want you to dredge it before the winter comes to us."
    text = "".join(f"{name}: {line}\n\n" for name in ("Mayor Poe", "Clerk Fay", *names, "Clerk Fay", "Mayor Poe"))
    assert set(names) < {one.speaker for one in opened(text.encode(), "a.txt").sentences}


def test_the_fields_in_a_manuals_examples_are_no_speakers():
    advice = "You can set it in your own file, and we keep your choice for you when you start the program again.\n\n"
    text = f"{advice * 30}Package: harbour\n\nPin: release\n\n" * 3
    assert {one.speaker for one in opened(text.encode(), "a.txt").sentences} == {None}


@pytest.mark.parametrize(("subject", "speakers"), [("我们", {"张三", "李四"}), ("港口", {None})])
def test_a_long_text_without_spaces_needs_the_words_of_a_talk_too(subject, speakers):
    line = f"{subject}今年需要疏浚航道，并且在冬天到来之前修好码头和所有的泊位。"
    text = f"张三：{line}\n\n李四：{line}\n\n" * 15
    assert {one.speaker for one in opened(text.encode(), "a.txt").sentences} == speakers


@pytest.mark.parametrize(("end", "file"), [("\n", "a.txt"), ("<br>", "a.html")])
@pytest.mark.parametrize("rest", ["10:30 that night, and saw no boat.", "7:00 PM, and saw no boat."])
def test_a_wrapped_sentence_goes_on_at_a_time(end, file, rest):
    start = "Bo Ray: I came down to the pier with the crew, and we got there at"
    assert opened(f"{start}{end}{rest}".encode(), file).sentences[-1].text.split() == f"{start} {rest}".split()


@pytest.mark.parametrize("label", ["Answer:", "A:", "YES."])
def test_the_answers_of_a_leaflet_have_no_speaker(label):
    text = "A Short Guide\n\nAnswers were checked in May.\n\n" + f"Must I pay?\n\n{label} You pay us in May.\n\n" * 3
    assert {one.speaker for one in opened(text.encode(), "a.txt").sentences} == {None}


def test_an_interview_ends_at_the_next_heading():
    text = "We met Ann Lee.\n\n" + f"{SAID[0]}\n\nAnn Lee: {SAID[1]}\n\n" * 3 + "# Other news\n\nThe ferry is late."
    assert [one.speaker for one in opened(text.encode(), "a.md").sentences[-2:]] == ["Ann Lee", None]


def test_long_turns_in_the_voice_of_a_company_have_speakers():
    speech = "We raised our prices in the spring, and our ferries were full all summer.\n\n" * 11
    text = f"Bo Ray: {speech}Ann Lee: {speech}" * 2
    assert {one.speaker for one in opened(text.encode(), "a.txt").sentences} == {"Bo Ray", "Ann Lee"}


@pytest.mark.parametrize(
    "text",
    [
        "9:00 - Coffee Break\nCan I bring my own cup?\n\n9:30 - Panel Discussion\nI will ask who pays.\n\n" * 3,
        "Vote : Le budget du port est adopté.\n\nSuite : Le chenal sera dragué en mai.\n\n" * 2,
        "Cause: The intake was blocked with weed.\n\nImpact: The basin was flooded for two hours.\n\n" * 30,
    ],
)
def test_the_items_of_an_agenda_or_of_minutes_are_no_speakers(text):
    assert {one.speaker for one in opened(text.encode(), "a.txt").sentences} == {None}


def test_questions_that_are_headings_stay_sections():
    text = "".join(f"## Q. Who pays for pier {n}?\n\nThe county pays for it.\n\n" for n in "123")
    last = opened(text.encode(), "a.md").sentences[-1]
    assert (last.speaker, last.section) == (None, "Q. Who pays for pier 3?")
