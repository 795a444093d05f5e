"""The print screen's zips, as a browser makes them. test_device.py checks how a picture looks."""

import csv
import zipfile
from io import BytesIO

from PIL import Image

from harness.driver import act
from pygames.noir.decks.built_in import FIRST_DECK

#: Cancels in the middle of the work, however fast the machine is.
CANCEL_AT_THE_THIRD_PICTURE = """() => {
    const {toBlob} = HTMLCanvasElement.prototype;
    let pictures = 0;
    HTMLCanvasElement.prototype.toBlob = function (...values) {
        toBlob.apply(this, values);
        if (++pictures < 3) return;
        HTMLCanvasElement.prototype.toBlob = toBlob;
        const cancel = document.querySelector("[data-act=cancel_files]");
        window.cancelTop = cancel.getBoundingClientRect().top;
        setTimeout(() => cancel.click());
    };
}"""


def test_a_cancelled_zip_is_not_downloaded_and_the_next_one_has_every_face(warm):
    tab = warm("/noir/print")
    names = []
    tab.page.once("download", lambda download: names.append(download.suggested_filename))
    tab.evaluate(CANCEL_AT_THE_THIRD_PICTURE)
    tab.tap("summary:has(+ * .print-files)")
    tab.tap(act("save_files sheets"))
    last_button = tab.page.locator(act("save_files sheets")).bounding_box()
    assert last_button["y"] + last_button["height"] <= tab.evaluate("() => cancelTop")

    with tab.page.expect_download() as download:
        tab.tap(act("save_files pictures"))
    assert names[0].endswith("-png.zip")
    files = zipfile.ZipFile(download.value.path())
    cards = list(csv.DictReader(files.read("cards.csv").decode("utf-8-sig").splitlines()))
    assert sum(card["Front"].startswith("clue-") for card in cards) == len(FIRST_DECK.cards.clues)
    faces = {card[side] for card in cards for side in ("Front", "Back")}
    assert sorted(files.namelist()) == sorted([*faces, "README.txt", "cards.csv"])
    pictures = [Image.open(BytesIO(files.read(name))) for name in faces]
    assert {(*each.size, round(each.info["dpi"][0])) for each in pictures} == {(951, 1295, 350)}
