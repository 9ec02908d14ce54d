"""The language server: a thin client of the engine, for an editor that speaks the Language Server Protocol."""
