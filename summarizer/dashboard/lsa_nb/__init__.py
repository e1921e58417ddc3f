"""The LSA + Naive Bayes page."""
