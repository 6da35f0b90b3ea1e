"""A story -> sentences, clauses and noun groups. Knows language, and nothing of zones or of counting."""
