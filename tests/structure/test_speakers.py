import pytest

from tests.builders import assert_partition, opened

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


def test_someone_who_is_called_on_has_not_spoken_yet():
    text = "The Chairman. We will begin now. Senator Lee.\n\nSenator Lee. Who pays?\n\nThe Chairman. The county does."
    said = [(one.speaker, one.text) for one in opened(text.encode(), "a.txt").sentences]
    assert said[1:3] == [("The Chairman", "Senator Lee."), ("Senator Lee", "Who pays?")]


@pytest.mark.parametrize(
    ("form", "labels"), [("{} – {}\n\n", ["Option A", "Option B"]), ("[{}] {}\n\n", ["Laughter", "Inaudible"])]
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
