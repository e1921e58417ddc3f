"""The lesson on SumBasic."""

from summarizer.dashboard.common import show
from summarizer.dashboard.how_it_works.parts import STORM, choose_sentence, numbered, step, words_table, working
from summarizer.document import Document
from summarizer.methods.sumbasic import SumBasic, SumBasicExplanation
from summarizer.summary import summarize

EXAMPLE = STORM
_FOLLOWED_WORDS = 5


def teach(document: Document) -> None:
    """Draw the lesson."""
    summary = summarize(document, SumBasic(), ratio=1)
    explanation: SumBasicExplanation = summary.ranking.explanation
    labels, frequency = document.terms.labels, document.terms.frequency.astype(int)
    step(
        "1. Words",
        f"Drop the function words. A word's probability is its count over the {frequency.sum()} that are left.",
    )
    words_table(document)
    step(
        "2. Probabilities that fall",
        "Pick the best sentence that holds the likeliest word, then square the probability of each word in it. Those "
        "words become unlikely, so the next pick says something new. Here are the commonest words before each pick.",
    )
    show.table(
        [
            {
                "Pick": numbered(document, pick),
                "Likeliest word": labels[explanation.likeliest[turn]],
                **{
                    f"“{labels[word]}”": f"{explanation.probabilities(turn)[word]:.4f}"
                    for word in explanation.likeliest_words(_FOLLOWED_WORDS)
                },
            }
            for turn, pick in enumerate(explanation.picks)
        ]
    )
    step(
        "3. One sentence's score",
        "It is the mean of its words' probabilities at the moment of its pick. A repeated word counts each time.",
    )
    index = choose_sentence(document, int(summary.ranking.order[0]))
    turn, terms = explanation.turn_of(index), explanation.occurrences(index)
    probabilities = explanation.probabilities(turn)
    working(document.lines[index])
    show.table(
        [
            {
                "Word": labels[term],
                "At the start": f"{frequency[term]} / {frequency.sum()}",
                "Times squared": sum(term in explanation.occurrences(pick) for pick in explanation.picks[:turn]),
                "Now": f"{probabilities[term]:.4f}",
            }
            for term in dict.fromkeys(terms)
        ]
    )
    added = " + ".join(f"{probabilities[term]:.4f}" for term in terms) or "0"
    working(f"Score = ({added}) / {max(len(terms), 1)} = {summary.ranking.scores[index]:.3f}")
