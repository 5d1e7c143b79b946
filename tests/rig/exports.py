"""Exports on disk: reading their history, and forging them."""

from pathlib import Path

from dulwich.repo import Repo

from bot.reports.record import manifest, yaml_subset


def history(folder):
    """Return the commits, oldest first."""
    with Repo(str(folder)) as repo:
        return [entry.commit for entry in repo.get_walker(reverse=True)]


def file_at(folder, commit, name):
    with Repo(str(folder)) as repo:
        return repo[repo[commit.tree][name.encode()][1]].data.decode()


def reseal(folder, *also):
    """Make the manifest agree with whatever is in the folder now, as a forger would."""
    file = Path(folder, manifest.NAME)
    paths = [*(each["path"] for each in yaml_subset.load(file.read_bytes())["files"]), *also]
    digests = {path: manifest.digest(Path(folder, path).read_bytes()) for path in paths}
    file.write_bytes(manifest.manifest(digests))
