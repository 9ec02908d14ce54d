# Gravepress, with a Python and a Pango of its own. docs/installing.md says how to use it.
name: gravepress
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Not the newest Python, for which some libraries would have to be compiled.
  - python=3.13
  - pango
  - harfbuzz
  - pip
  - pip:
      # The folder that holds this file.
      - .
