"""The one way to the project's files, and the checks on images."""
