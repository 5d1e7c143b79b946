"""Builds and verifies a git repository without the git program."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from datetime import datetime
from io import BytesIO
from pathlib import Path
from stat import S_IFREG

from dulwich.index import IndexEntry, write_index_dict
from dulwich.object_format import SHA1
from dulwich.object_store import DiskObjectStore, MemoryObjectStore, commit_tree_changes
from dulwich.objects import Blob, Commit, ObjectID, Tree
from dulwich.pack import SHA1Writer, write_pack_index_v2, write_pack_objects
from dulwich.refs import HEADREF, DiskRefsContainer

_AUTHOR = b"tutorbot <tutorbot@localhost>"
_FILE = S_IFREG | 0o644
_CONFIG = b"[core]\n\trepositoryformatversion = 0\n\tfilemode = false\n\tbare = false\n"


class Repository:
    """One branch, built in memory. The same commits give the same bytes."""

    def __init__(self) -> None:
        self._objects, self._tree = MemoryObjectStore(), Tree()
        self._files: dict[str, Blob] = {}
        self._commits: list[ObjectID] = []

    @property
    def commits(self) -> int:
        return len(self._commits)

    def commit(self, files: Mapping[str, bytes], message: str, at: datetime) -> None:
        """Add or replace some files."""
        blobs = {path: Blob.from_string(content) for path, content in files.items()}
        for blob in blobs.values():
            self._objects.add_object(blob)
        self._files |= blobs
        changes = [(path.encode(), _FILE, blob.id) for path, blob in blobs.items()]
        commit = Commit()
        commit.tree = commit_tree_changes(self._objects, self._tree, changes)
        commit.parents, commit.message = self._commits[-1:], f"{message}\n".encode()
        commit.author = commit.committer = _AUTHOR
        commit.author_time = commit.commit_time = int(at.timestamp())
        commit.author_timezone = commit.commit_timezone = 0
        self._objects.add_object(commit)
        self._commits.append(commit.id)

    def files(self) -> dict[str, bytes]:
        """Return every file of a clean checkout by its path, `.git` included."""
        return dict(self._git_files()) | {path: blob.data for path, blob in self._files.items()}

    def _git_files(self) -> Iterator[tuple[str, bytes]]:
        pack, pack_index, index = BytesIO(), BytesIO(), BytesIO()
        objects = [self._objects[name] for name in self._objects]
        places, checksum = write_pack_objects(pack, objects, SHA1, deltify=False)
        write_pack_index_v2(pack_index, sorted((k, *at) for k, at in places.items()), checksum)
        staged = {
            path.encode(): IndexEntry(0, 0, 0, 0, _FILE, 0, 0, len(blob.data), blob.id)
            for path, blob in self._files.items()
        }
        write_index_dict(summed := SHA1Writer(index), staged)
        summed.write_sha()
        yield f".git/objects/pack/pack-{checksum.hex()}.pack", pack.getvalue()
        yield f".git/objects/pack/pack-{checksum.hex()}.idx", pack_index.getvalue()
        yield ".git/index", index.getvalue()
        yield ".git/config", _CONFIG
        yield ".git/refs/heads/main", self._commits[-1] + b"\n"
        yield ".git/HEAD", b"ref: refs/heads/main\n"


def is_intact(git: Path) -> bool:
    """Tell whether a `.git` folder's checksums are valid and its HEAD commit exists."""
    try:
        head = DiskRefsContainer(git)[HEADREF]
        with closing(DiskObjectStore(git / "objects")) as objects:
            for pack in objects.packs:
                pack.index.check()
                pack.data.check()
            for loose in git.glob("objects/??/*"):
                objects[ObjectID(f"{loose.parent.name}{loose.name}".encode())].check()
            return head in objects
    except Exception:  # Dulwich has no one error for damage: zlib's and struct's come through too.
        return False
