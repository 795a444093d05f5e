"""A finger on a touch screen, which Playwright itself can only tap with."""

from __future__ import annotations

from harness.driver import Tab

_STEPS = 4


class Finger:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._devtools = tab.page.context.new_cdp_session(tab.page)
        self._at = (0.0, 0.0)

    def press(self, selector: str) -> Finger:
        return self.press_at(*self._middle(selector))

    def press_at(self, x: float, y: float) -> Finger:
        return self._touch("touchStart", x, y)

    def slide(self, selector: str, steps: int = _STEPS) -> Finger:
        return self.slide_to(*self._middle(selector), steps)

    def slide_to(self, to_x: float, to_y: float, steps: int) -> Finger:
        x, y = self._at
        for step in range(1, steps + 1):
            self._touch("touchMove", x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
        return self

    def lift(self) -> None:
        self._devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self._tab.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
        )

    def drag(self, source: str, place: str) -> Tab:
        """And wait for a person's turn."""
        self.press(source).slide(place).lift()
        return self._tab.wait()

    def _middle(self, selector: str) -> tuple[float, float]:
        element = self._tab.page.locator(selector).first
        element.scroll_into_view_if_needed()
        box = element.bounding_box()
        assert box, f"{selector} is not on the screen."
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _touch(self, kind: str, x: float, y: float) -> Finger:
        touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
        self._devtools.send("Input.dispatchTouchEvent", touch)
        self._at = x, y
        return self


def card(card_id: str) -> str:
    """The selector of a piece that can be dragged."""
    return f'[data-grab="grab {card_id}"]'


def place(name: str) -> str:
    return f'[data-drop="{name}"]'
