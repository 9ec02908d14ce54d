"""CommonMark with the extensions that scenarios need."""
