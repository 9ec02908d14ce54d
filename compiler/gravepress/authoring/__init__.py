"""What writes sources and settings: `init`, `new`, `check --fix` and `import`."""
