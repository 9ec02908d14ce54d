"""The GitHub Actions workflow that `init` writes."""

import json
import re
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

WORKFLOW = ".github/workflows/gravepress.yml"


def workflow(url: str) -> str:
    return files(__package__).joinpath("workflow.yml").read_text(encoding="utf-8").replace("@URL@", url)


def repository_above(folder: Path) -> Path | None:
    """The top of the git repository that the folder is in, unless that is the folder itself."""
    folder = folder.resolve()
    top = next((each for each in (folder, *folder.parents) if (each / ".git").exists()), None)
    return None if top == folder else top


def install_url() -> str:
    """The git URL and commit that this copy came from, without any password; or none, if GitHub could not reach it."""
    origin = json.loads(distribution("gravepress").read_text("direct_url.json") or "{}")
    parts = urlsplit(origin.get("url", ""))
    if origin.get("vcs_info", {}).get("vcs") != "git" or parts.scheme not in ("https", "ssh"):
        return ""
    url = f"git+https://{parts.netloc.rpartition('@')[2]}{parts.path}@{origin['vcs_info']['commit_id']}"
    return url if re.fullmatch(r"[\w+:/.@~%-]+", url) else ""
