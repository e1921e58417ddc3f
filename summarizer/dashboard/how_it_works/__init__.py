"""The How it works page. Every number in its lessons comes from the real methods, and shows its working."""

from summarizer.dashboard.how_it_works import (
    coverage_lesson,
    edmundson_lesson,
    evidence_lesson,
    gist_lesson,
    graph_lesson,
    lsa_nb_lesson,
    rouge_lesson,
    sumbasic_lesson,
)

# Each has an `EXAMPLE` text, and a function `teach` that takes the document.
LESSONS = {
    "Gist": gist_lesson,
    "Evidence": evidence_lesson,
    "LSA + Naive Bayes": lsa_nb_lesson,
    "Sentence graph": graph_lesson,
    "SumBasic": sumbasic_lesson,
    "Edmundson": edmundson_lesson,
    "Coverage": coverage_lesson,
    "ROUGE": rouge_lesson,
}
