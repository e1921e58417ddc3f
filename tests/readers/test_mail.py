from contextlib import suppress
from email.message import EmailMessage

import msgforge
import pytest

from summarizer import SummarizerError
from summarizer.evaluation.corpus import read_corpus
from tests import builders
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
    message = mail(REPLY.encode(charset), maintype="text", subtype="plain", params={"charset": charset})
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


def test_a_line_just_above_the_quotation_is_the_senders():
    body = f"On 4 May we will buy them all.\nOn 3 May 2031, The Grower wrote:\n> {EARLIER}\n"
    assert opened(bytes(mail(body)), "a.eml").lines == ["On 4 May we will buy them all."]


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


def test_attachments_become_sources_and_a_notice_names_the_rest():
    message = mail(REPLY)
    message.add_attachment(builders.pdf(builders.column([EARLIER])), "application", "pdf", filename="offer.pdf")
    message.add_attachment(b"1,2", "text", "csv", filename="prices.csv")
    message.add_attachment(mail("The van leaves at six."))
    message.add_attachment(b"logo", "image", "png", disposition="inline")
    document = opened(bytes(message), "a.eml")
    assert [(one.text, one.source) for one in document.sentences] == [
        (REPLY, "a.eml"),
        (EARLIER, "offer.pdf"),
        ("The van leaves at six.", "attachment 3.eml"),
    ]
    (notice,) = document.notices
    assert "Not read: prices.csv" in notice


def test_a_mail_that_only_carries_a_file():
    message = mail("")
    message.add_attachment(EARLIER, filename="offer.txt")
    assert opened(bytes(message), "a.eml").lines == [EARLIER]


def test_a_file_that_is_no_mail():
    with pytest.raises(SummarizerError, match=r"a\.eml: This is not a mail"):
        opened(b"Just some text.", "a.eml")


@pytest.mark.parametrize(
    "body",
    [
        f"{REPLY} Of the other 12, here is what they wrote:\n> No.",
        f"From: London\nTo: Paris\nDate: 3 May\n\n{REPLY}",
    ],
)
def test_the_senders_text_that_only_looks_quoted(body):
    assert REPLY in opened(bytes(mail(body)), "a.eml").lines


def test_a_file_within_an_attached_mail():
    outer, inner = mail(REPLY), mail("The van leaves at six.")
    inner.add_attachment(EARLIER, filename="offer.txt")
    outer.add_attachment(inner)
    assert opened(bytes(outer), "a.eml").lines == [REPLY, "The van leaves at six.", EARLIER]


def test_a_broken_header_is_no_traceback():
    with suppress(SummarizerError):  # newer Pythons read it
        assert opened(b"From: a\nContent-Type: text/plain; name*\n\nIt is so.", "a.eml").lines == ["It is so."]


def test_outlook_mail_with_its_attachments():
    message = msgforge.Message(
        subject="Pêches for the café",
        text_body=f"{REPLY}\r\n\r\nFrom: Grower\r\nSent: 3 May\r\nSubject: Crates\r\n\r\n{EARLIER}",
    )
    message.attach_bytes("terms.txt", b"Payment is due in June.").attach_bytes("prices.xlsx", b"numbers")
    message.attach_bytes("logo.png", b"picture", content_id="logo")
    document = opened(message.as_bytes(), "A.MSG")
    assert (document.sources[0].title, document.lines) == ("Pêches for the café", [REPLY, "Payment is due in June."])
    assert ("quoted mail", EARLIER) in skipped(document)
    assert ["prices.xlsx" in notice for notice in document.notices] == [True]


@pytest.mark.parametrize(
    "data", [b"From: a@example.org", msgforge.Message(subject="Crates", text_body=REPLY).as_bytes()[:700]]
)
def test_outlook_mail_that_is_cut_off_or_mislabelled(data):
    with pytest.raises(SummarizerError, match=r"a\.msg: This is not a whole Outlook mail file"):
        opened(data, "a.msg")


def test_a_corpus_reads_attachments_too(tmp_path):
    message = mail(REPLY)
    message.add_attachment("Payment is due in June.", filename="terms.txt")
    (tmp_path / "a.eml").write_bytes(bytes(message))
    (tmp_path / "a.ref.txt").write_text("Crates are bought.")
    assert read_corpus(tmp_path)[0].document().lines == [REPLY, "Payment is due in June."]


def both(plain, html):
    message = mail(plain)
    message.add_alternative(html, subtype="html")
    return opened(bytes(message), "a.eml")


def test_the_words_are_those_that_the_sender_saw():
    document = both(
        "The rent is *not* 900 950 a month, as the sheet <https://example.org/x> shows.",
        "<p>The rent is <b>not</b> <s>900</s> 950 a month, as <a href=x>the sheet</a> shows.",
    )
    assert document.lines == ["The rent is not 950 a month, as the sheet shows."]
    assert "struck out" in document.notices[0]


def test_the_plain_form_shows_what_the_html_quotes_without_a_mark():
    document = both(f"{REPLY}\n\n> {EARLIER}\n\n-- \nWe open daily.", f"<p>{REPLY}<div>{EARLIER}</div>We open daily.")
    assert skipped(document) == [("quoted mail", EARLIER), ("signature", "We open daily.")]


def test_the_plain_form_serves_where_the_html_is_only_a_picture():
    assert both(REPLY, "<img src=a.png>").lines == [REPLY]


def test_outlook_adds_no_address_to_a_plain_sentence():
    body = "The sums are in the sheet<https://example.org/x> for May.\n\n[cid:image001.png@01DB]\n"
    assert opened(bytes(mail(body)), "a.eml").lines == ["The sums are in the sheet for May."]


@pytest.mark.parametrize(
    ("header", "subtype"),
    [
        ("\n\nFrom: Grower\nSent: 3 May\nTo: Buyer; Cook;\nThe Driver\nSubject: Crates\n\n", "plain"),
        ("\n\n*From:* Grower\n*Sent:* 3 May\n*Subject:* Crates\n\n", "plain"),
        ("\n\n---------- Forwarded message ---------\n\n", "plain"),
        ("<p><b>From:</b> Grower<br><b>Sent:</b> 3 May<br><b>Subject:</b> Crates</p>", "html"),
    ],
)
def test_earlier_mail_under_each_programs_header(header, subtype):
    assert opened(bytes(mail(REPLY + header + EARLIER, subtype=subtype)), "a.eml").lines == [REPLY]


@pytest.mark.parametrize("form", [("plain", "{}"), ("html", "<html><body><p>{}</p></body></html>")], ids=str)
def test_text_goes_on_after_a_picture(form):
    subtype, around = form
    message = mail(around.format(REPLY), subtype=subtype)
    message.add_attachment(b"photo", "image", "jpeg", disposition="inline", filename="a.jpg")
    message.add_attachment(around.format(EARLIER), subtype=subtype, disposition="inline")
    assert opened(bytes(message), "a.eml").lines == [REPLY, EARLIER]


def test_a_newsletters_table_only_lays_it_out():
    body = f"<table><tr><td><h2>Crates</h2>{REPLY}<tr><td>{EARLIER}<tr><td><a href=x>Unsubscribe</a></table>"
    document = opened(bytes(mail(body, subtype="html")), "a.eml")
    assert [(one.text, one.section) for one in document.sentences][-1] == (EARLIER, "Crates")
    assert document.lines == [REPLY, EARLIER]


def test_a_reply_that_opens_as_its_quotation_does():
    own, quoted = "I agree with the plan as it stands.", "I agree with the plan as a start, but no more."
    assert both(f"{own}\n\n> {quoted}\n", f"<p>{own}<p>{quoted}").lines == [own]


def test_the_plain_form_serves_where_the_html_lacks_the_message():
    assert both(f"{REPLY} {EARLIER}", "<img src=a.png><p>You may leave this list.").lines == [REPLY, EARLIER]


def test_wrapped_lines_are_joined_and_a_hidden_preview_is_not_read():
    lines = "The café will buy forty crates on Monday, as the lease has run out and", "the owner will not renew it."
    body = "<div style='display: none'>Do not miss our news.</div>" + "".join(f"<div>{line}</div>" for line in lines)
    assert opened(bytes(mail(body, subtype="html")), "a.eml").lines == [" ".join(lines)]


def test_a_mail_that_is_passed_on_without_a_word_is_the_message():
    body = f"---------- Forwarded message ---------\nFrom: Grower\nDate: 3 May\nSubject: Crates\n\n{EARLIER}"
    assert opened(bytes(mail(body)), "a.eml").lines == [EARLIER]


def test_a_bare_line_above_a_quotation_is_the_message_and_no_heading():
    quoted = f"{EARLIER} {REPLY}"
    assert both(f"That suits us\n\n> {quoted}\n", f"<p>That suits us<p>{quoted}").lines == ["That suits us"]


def test_the_only_text_of_a_mail_is_its_body_even_with_a_name():
    document = opened(bytes(mail(REPLY, disposition="inline", filename="note.txt")), "a.eml")
    assert (document.title, document.lines, document.notices) == ("Pêches for the café", [REPLY], ())
