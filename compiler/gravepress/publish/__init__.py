"""`check`, `build` and `build --watch`, and how a build reaches its folder."""
