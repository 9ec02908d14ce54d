"""`import`: reads a writer's document, has a game make a source of it, and saves that."""
