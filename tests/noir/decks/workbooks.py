"""Makes workbooks as other programs write them, and as openpyxl would not."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from pygames.kit.decks import WonDeal
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.decks.own_deck import OwnDeck

SHEET = "xl/worksheets/sheet1.xml"


def grid(rows):
    return [list(rows[0]), *([cell or None for cell in row.values()] for row in rows)]


def book_of(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts, method=ZIP_DEFLATED):
    file = io.BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def parts_of(data):
    archive = ZipFile(io.BytesIO(data))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def edited(data, old, new, part=SHEET):
    parts = parts_of(data)
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new, 1)})


def with_shared_strings(data, items):
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/strings.xml" ContentType="{kind}"/></Types>'
    parts = parts_of(edited(data, "</Types>", listed, "[Content_Types].xml"))
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    return zipped(parts | {"xl/strings.xml": f'<sst xmlns="{space}">{items}</sst>'})


def won_deck():
    """The first built-in deck as one's own, with two of its winnable deals."""
    lines = (FIRST_DECK.folder / "normal.txt").read_text().splitlines()[:2]
    deals = [WonDeal(int(number), solution) for number, _, solution in map(str.split, lines)]
    return OwnDeck(FIRST_DECK.rows, FIRST_DECK.story).with_winnable(deals)
