from email.message import EmailMessage

import pytest

from summarizer import SummarizerError
from tests.builders import assert_partition, opened, skipped

REPLY = "The café will buy forty crates on Monday."
EARLIER = "We can spare ten crates at most."


def mail(body, **settings):
    message = EmailMessage()
    message["From"], message["Subject"] = "buyer@example.org", "Pêches for the café"
    message.set_content(body, **settings)
    return message


@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1", "utf-16"])
def test_one_body_in_its_encoding_under_its_subject(charset):
    message = mail(REPLY, charset=charset, cte="base64") if charset != "utf-16" else mail("")
    if charset == "utf-16":
        message.set_content(REPLY.encode(charset), "text", "plain", params={"charset": charset})
    message.add_alternative(f"<p>{REPLY}</p>", subtype="html")
    document = opened(bytes(message), "a.eml")
    assert (document.title, document.lines) == ("Pêches for the café", [REPLY])


@pytest.mark.parametrize(
    ("below", "reason"),
    [
        (f"On 3 May 2031, The Grower <\ngrower@example.org> wrote:\n\n> {EARLIER}\n>\n>> Yes.", "quoted mail"),
        (f"Am 03.05.2031 schrieb Hof Birne:\n> {EARLIER}", "quoted mail"),
        (f"-----Original Message-----\nFrom: Grower\n\n{EARLIER}", "quoted mail"),
        (f"From: Grower\nSent: 3 May 2031\nTo: Buyer\nSubject: Crates\n\n{EARLIER}", "quoted mail"),
        (f"-- \nThe Buyer\n\n{EARLIER}", "signature"),
    ],
)
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_only_the_senders_message_is_ranked(below, reason, line_end):
    document = opened(bytes(mail(f"{REPLY}\n\n{below}\n")).replace(b"\n", line_end), "a.eml")
    assert document.lines == [REPLY]
    assert (reason, EARLIER) in skipped(document)
    assert_partition(document)


def test_answers_between_quotations_stay_apart():
    document = opened(bytes(mail(f"> Will you buy?\nYes, we will\n> {EARLIER}\nnot pay more than before.\n")), "a.eml")
    assert document.lines == ["Yes, we will", "not pay more than before."]


def test_html_quotations_and_signatures():
    body = f'<p>{REPLY}<div class="gmail_signature">We open daily.</div><blockquote type="cite"><p>{EARLIER}'
    document = opened(bytes(mail(body, subtype="html")), "a.eml")
    assert skipped(document) == [("signature", "We open daily."), ("quoted mail", EARLIER)]


def test_flowed_lines_are_one():
    message = mail("The café will \nbuy forty \ncrates on Monday.\n", params={"format": "flowed"})
    assert opened(bytes(message), "a.eml").sentences[0].text == REPLY


def test_attachments_are_named():
    message, bare = mail(REPLY), mail("")
    for one in (message, bare):
        one.add_attachment(b"1,2", "text", "csv", filename="prices.csv")
    assert "Attachments are not read: prices.csv" in opened(bytes(message), "a.eml").notices[0]
    with pytest.raises(SummarizerError, match=r"no text of its own.*prices\.csv"):
        opened(bytes(bare), "a.eml")


def test_a_file_that_is_no_mail():
    with pytest.raises(SummarizerError, match=r"a\.eml: This is not a mail"):
        opened(b"Just some text.", "a.eml")
