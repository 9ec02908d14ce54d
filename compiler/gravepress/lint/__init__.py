"""Rules, and the engine that turns their problems into diagnostics."""
