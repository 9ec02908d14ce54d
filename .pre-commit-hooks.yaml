- id: gravepress-check
  name: Check scenarios with Gravepress
  description: Validates and lints the whole project, since a change to one file can break a link in another.
  entry: gravepress check
  language: python
  files: (^|/)(installments/|gravepress\.yaml$)
  pass_filenames: false
