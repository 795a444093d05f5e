"""Tells a workbook's kind and unpacks it within a limit, before openpyxl sees any of it."""

from __future__ import annotations

import io
import zlib
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pygames.core.errors import RecordError
from pygames.core.reading import MEGABYTE, check_size

#: The limit for the file, and for its parts together once they are unpacked.
MAX_WORKBOOK_BYTES = 10 * MEGABYTE
_ZIP = b"PK\x03\x04"
#: An .xls file begins so, and so does an .xlsx file that has a password.
_OLE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED = "EncryptedPackage".encode("utf_16_le")
_ENCRYPTED_FLAG = 1
#: A part that only this other kind of file has, and the extension of that kind.
_OTHER_KINDS = {
    "content.xml": ".ods",
    "Index/Document.iwa": ".numbers",
    "Index.zip": ".numbers",
    "xl/workbook.bin": ".xlsb",
}


def is_workbook(data: bytes) -> bool:
    """Whether a file begins as a workbook of any kind does."""
    return data.startswith((_ZIP, _OLE))


def too_large() -> RecordError:
    return RecordError("noir.deck_file.large_workbook", megabytes=MAX_WORKBOOK_BYTES // MEGABYTE)


def unpacked_workbook(data: bytes) -> bytes:
    """Return an .xlsx file as a zip without compression. Raises RecordError for any other file."""
    check_size(len(data), MAX_WORKBOOK_BYTES)
    if data.startswith(_OLE):
        if _ENCRYPTED in data:
            raise RecordError("noir.deck_file.password")
        raise RecordError("noir.deck_file.other_kind", extension=".xls")
    unpacked = io.BytesIO()
    try:
        with ZipFile(io.BytesIO(data)) as source, ZipFile(unpacked, "w") as copy:
            parts = {part.filename: part for part in source.infolist()}
            _check_directory(parts)
            for name, part in parts.items():
                copy.writestr(ZipInfo(name), _read_part(source, part))
    except (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error):
        raise RecordError("noir.deck_file.damaged") from None
    return unpacked.getvalue()


def _check_directory(parts: dict[str, ZipInfo]) -> None:
    for name, extension in _OTHER_KINDS.items():
        if name in parts:
            raise RecordError("noir.deck_file.other_kind", extension=extension)
    if any(part.flag_bits & _ENCRYPTED_FLAG for part in parts.values()):
        raise RecordError("noir.deck_file.password")
    if not any(name.startswith("xl/") for name in parts):
        raise RecordError("noir.deck_file.other_workbook")
    if sum(part.file_size for part in parts.values()) > MAX_WORKBOOK_BYTES:
        raise too_large()


def _read_part(source: ZipFile, part: ZipInfo) -> bytes:
    # zipfile would unpack the other methods whole, however little is asked for.
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile
    with source.open(part) as file:
        # The directory may lie, so no more is unpacked than it has promised.
        return file.read(part.file_size + 1)
