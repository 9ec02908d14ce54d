"""What several commands take."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path)

strict_option = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
