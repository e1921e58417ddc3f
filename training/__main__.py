"""Refit every weight file that ships, or those of the methods that are named. Every step is seeded."""

from benchmarks.common import ENGLISH_CORPORA, parser_for, rows_of
from benchmarks.labelled import labelled_documents
from summarizer.methods.coverage.model import shipped_model
from summarizer.methods.gist.weights import WORDS_FILE
from training import coverage, gist


def main() -> None:
    parser = parser_for(__doc__, labelled=True)
    parser.add_argument("--only", choices=("coverage", "gist"))
    arguments = parser.parse_args()
    rows = [(name, row) for name in gist.CORPORA for row in rows_of(arguments.corpora, name)]
    words = [coverage.Example.of(name, row) for name, row in rows]
    if arguments.only != "gist":
        coverage.write_weights([one for one in words if one.corpus in ENGLISH_CORPORA])
    if arguments.only != "coverage":
        coverage.write_weights(words, WORDS_FILE, gist.WORDS_CREDIT)
        model = shipped_model(WORDS_FILE)
        labelled = (gist.Example.of_labelled(one, model) for one in labelled_documents(arguments.documents))
        gist.write_weights([*labelled, *(gist.Example.of_row(name, row, model) for name, row in rows)])


if __name__ == "__main__":
    main()
