import pytest

from pygames.core.errors import PygamesError
from pygames.site.cache import read_tree
from pygames.site.output import FILE_LIST, write_site


def contents(folder):
    return {name: data for name, data in read_tree(folder).items() if name != FILE_LIST}


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "app-1/a.js": b"a", "old/deep/b.js": b"b"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "app-1" / "notes").write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"2", "CNAME": b"mine", "app-1/notes": b"mine"}
    assert not (tmp_path / "old").exists()


def test_someone_elses_file_is_never_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(PygamesError, match=r"index\.html is not from an earlier build"):
        write_site(tmp_path, {"a.js": b"a", "index.html": b"ours"})
    assert read_tree(tmp_path) == {"index.html": b"my home page"}


def test_a_damaged_ledger_reaches_nothing_outside_the_folder(tmp_path):
    outside, site = tmp_path / "outside", tmp_path / "site"
    outside.write_bytes(b"mine")
    site.mkdir()
    (site / FILE_LIST).write_bytes(f"../outside\n{outside}\n\n.\n".encode() + b"\xff\0\n")
    write_site(site, {"index.html": b"1"})
    assert outside.read_bytes() == b"mine"


@pytest.mark.parametrize("name", ["file", "file/below"])
def test_a_file_is_no_folder(tmp_path, name):
    (tmp_path / "file").touch()
    with pytest.raises(PygamesError, match="cannot be written to"):
        write_site(tmp_path / name, {"index.html": b""})
