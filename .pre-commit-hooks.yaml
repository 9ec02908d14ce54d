- id: gravepress-check
  name: Check scenarios with Gravepress
  description: Validates and lints every project in the repository, since a change to one file can break another.
  entry: gravepress check --pre-commit
  language: python
  # Otherwise a commit that only deletes a file, such as a picture, would not be checked.
  always_run: true
  pass_filenames: false
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
