import pytest

import summarizer
from benchmarks.splitting import boundary_scores
from summarizer import Document
from summarizer.languages import language_named
from summarizer.languages.sentences import sentence_spans

# "|" marks each sentence end inside the text.
SPLITS = [
    ("en", "It took 20 ms.| The rest was run by GC/MS.| We asked Ms. May and MS. WILL, cf. The Times."),
    ("en", "Dr. Lee met Mr. J. K. Smith at 5 p.m. on Friday.| They left."),
    ("en", "She moved to the U.S.| The move was hard."),
    ("en", "The U.S. Senate passed it.| See Docket No. FAA–2020–0686 and Fig. 3 for more."),
    ("en", "He said no.| Nobody argued."),
    ("en", "Brig. Gen. Lee met Sec. Park and Reps. Ross and Young on Hwy. 12.| We did ten reps.| Nobody tired."),
    ("en", "It is in Appendix A.| Children need vitamin D.| Doctors such as Ann B. Lee agree."),
    ("en", "Appendix A. Tides in the harbour are listed here.| She has an M.Sc. from Leeds."),
    ("en", "Lo et al. (2020) agree.| It costs $3.50 at example.com today."),
    ("en", '"Stop!" Tom cried.| "Why?" she asked.| Yahoo! is a firm.'),
    ("en", "We saw that L. sp. D eats frogs.| We grew Bacillus sp. CX4 and Vibrio spp.| The cells died."),
    ("en", "1. Open the lid.| Pour the water."),
    ("en", "It was late.¹| Nobody came."),
    ("en", "Wait . . . it moved.| We ran."),
    ("en", "the bus was late.| we walked home.| it rained."),
    ("de", "Am 3. Oktober kam z. B. Dr. Meier.| Er blieb bis 1990.| Danach ging er."),
    ("fr", "M. Dupont a dit : « Non. »| Elle est partie."),
    ("es", "La Sra. Ruiz llegó.| ¿Quién la vio?| Nadie."),
    ("ru", "В 1959 г. он жил на ул. Мира.| Потом уехал."),
    ("zh", "他说：“好。”|我们走了。|“去哪里？”|没人知道。"),
    ("ja", "「行こう。」と彼は言った。|雨が降っていた。"),
    ("hi", "नदी पर पुल बना।| लोग खुश हैं।"),
]
CITATIONS = [
    ("en", "Costs rose.| (See Section 3.2.)| Revenue fell.| Both matter.³⁵ ³⁶| A loan is needed."),
    ("en", "Equity gave no relief in Dows v. Chicago, 11 Wall. 108, 110 (1871).| See 1 Colo. Code Regs. §201–1."),
    ("en", "It falls under Executive Order (“E.O.”) 12866.| It was sent to the Marlow (N.Y.) Harbour Board."),
    ("en", "The lid of U.S. Pat. No. 5,123,456 and Int. Pat. Appl. No. PCT/US2019/012345 leaks.| Ours does not."),
    ("en", "It was changed by Pub. L. No. 94-553, 90 Stat. 2541.| Congress knew."),
    ("en", "The vote was no.| No. 5 was the next to go."),
    ("en", "See Quay Fabr. Works v. Marlow Dredg. Partners, 12 So. 3d 4 (Fla. 2009).| We affirm."),
    ("en", "We agree (quoting Quay Fabr. Works v. Lee, 12 F.3d 4); Marlow Dredg. Works v. Park, 9 F.3d 1."),
    ("en", "We follow Pilots of Am. v. Marlow and the Acad. of Harbours.| They agree."),
    ("en", "That was the rule in Texas.| Quay Works v. Lee, 12 F.3d 4 (5th Cir. 1994).| We apply it."),
    ("en", "It is settled by Park v. Lee.| Marlow, 12 F.3d at 4."),
    ("en", "It is settled by Park v. Lee.| Quay v. Marlow, 12 F.3d 4 (5th Cir. 1994)."),
    ("en", "They sued under Mass. Gen. Laws ch. 93A and Cal. Veh. Code § 12.| See Am. Compl. ¶ 14."),
    ("en", "We weighed its mass.| Results are in the app.| Users like them."),
    ("en", "Rates were cut by the Fed.| Markets rose, as the Fed. Cir. noted under the Fed. R. Civ. P. in May."),
    ("en", "The stop was brief.| Id.| See Park v. Lee, 12 U.S. 1 (1968).| Yes.| Quay v. Marlow applies."),
    ("en", "It fails under Park v. Lee.| See Marlow, 12 U.S. 119, 123 (2000)."),
    ("en", "It fails under Park v. Lee.| Finally, 28 U.S.C. § 1367 gives no remedy."),
    ("en", "He was tried in Marlow County.| Code § 18.2-95 defines the offense."),
    ("en", "The firm is in Redmond, Wash.| Staff declined to comment.| Kickoff is at 7 p.m.| No. 3 Texas plays."),
    ("en", "The size was 6 Fr.| The sheath was removed.| For his part J. Smith denied it."),
    ("fr", "Selon l'art. L. 1234-5, le préavis est dû.| La cour confirme."),
    ("it", "Ai sensi dell’art. 2043 c.c. il danno va risarcito.| Il ricorso è accolto."),
]


@pytest.mark.parametrize(("language", "marked"), SPLITS + CITATIONS)
def test_splits(language, marked):
    document = Document.from_text(marked.replace("|", ""), language=language)
    assert document.lines == [part.strip() for part in marked.split("|")]


@pytest.mark.parametrize("ending", ["", "."])
def test_a_transcript_is_cut_into_usable_pieces(ending):
    text = "so we take the plant out of the pot and then we loosen the soil around the roots very gently " * 20
    document = Document.from_text(text.strip() + ending)
    assert " ".join(document.lines) == text.strip() + ending
    assert 7 <= document.lengths.min() <= document.lengths.max() <= 37


@pytest.mark.parametrize(("language", "least"), [("en", 0.89), *((code, 0.9) for code in "de fr ru zh ja".split())])
def test_boundary_f1_on_treebanks(shared, language, least):
    assert boundary_scores(shared / f"splitting/{language}.jsonl")[2] >= least


def test_a_unit_after_a_number_is_no_initial():
    assert (
        summarizer.Document.from_text("The limit is 4,560 t. Reference values follow.").lines[0]
        == "The limit is 4,560 t."
    )


def test_a_text_without_spaces_is_not_copied_anew_at_each_end():
    copied = []

    class Watched(str):
        def __getitem__(self, part):
            copied.append(len(piece := super().__getitem__(part)))
            return piece

    text = Watched("河水上涨了。" * 2000)
    assert len(list(sentence_spans(text, language_named("zh")))) == 2000
    assert sum(copied) < 20 * len(text)
