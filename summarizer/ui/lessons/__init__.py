"""The lessons of the How it works page. Every number in them comes from the real methods."""

from summarizer.ui.lessons import evidence, lsa_nb, short

LESSONS = {
    "Evidence": evidence.teach,
    "LSA + Naive Bayes": lsa_nb.teach,
    "Sentence graph": short.graph,
    "SumBasic": short.sumbasic,
    "Edmundson": short.edmundson,
    "Coverage": short.coverage,
    "ROUGE": short.rouge,
}
