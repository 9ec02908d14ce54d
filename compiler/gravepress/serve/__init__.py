"""The live preview: a build's pages, made as a browser asks for them, with the diagnostics laid over them."""
