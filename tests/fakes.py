"""A browser in plain Python, and a player who taps its page."""

import heapq
import inspect
import itertools
import random
import re
from functools import lru_cache, partial
from html import unescape
from html.parser import HTMLParser

from pygames.kit.device import OfferedFile, StorageError
from pygames.shell.app import App

_SIGNATURES_CHECKED = {}
_CONTROL = re.compile(r"<\w+( [^>]*)>")
_TAG = re.compile(r"<[^>]*>")
_ATTRIBUTE = re.compile(r' ([\w:-]+)(?:="([^"]*)")?')


class FakeStorage:
    def __init__(self, data=None, capacity=None, blocked=False):
        self.data = dict(data or {})
        self.capacity = capacity
        self.blocked = blocked

    def _open(self):
        if self.blocked:
            raise StorageError("kit.common.storage_blocked")
        return self.data

    def get(self, key):
        return self._open().get(key)

    def set(self, key, value):
        data = self._open()
        if self.capacity is not None:
            size = sum(len(k) + len(v) for k, v in {**data, key: value}.items())
            if size > self.capacity:
                raise StorageError("kit.common.storage_full")
        data[key] = value

    def remove(self, key):
        self._open().pop(key, None)

    def keys(self):
        return list(self._open())


class FakeWorker:
    def __init__(self, device, on_answer):
        self.device, self.on_answer, self.stopped = device, on_answer, False

    def send(self, request):
        from pygames.lab.worker import answer

        def reply():
            if not self.stopped:
                self.on_answer(answer(request))

        self.device.schedule(1, reply, draw=True)

    def stop(self):
        self.stopped = True


class FakeZipWriter:
    """Downloads a dict of files. A picture is its size, its dpi and what was drawn where."""

    def __init__(self, device, on_ready, on_failure):
        self.device = device
        self.on_ready = on_ready
        self.on_failure = on_failure
        self.files = {}
        self.closed = False
        self._begin("load")

    def _begin(self, step):
        assert not self.closed
        self.is_ready = False

        def end():
            self.is_ready = True
            if not self.closed:
                (self.on_failure if step == self.device.failing_zip_step else self.on_ready)()

        self.device.schedule(1, end, draw=False)

    def _step(self, step):
        assert self.is_ready, "the last step has not ended"
        self._begin(step)

    def add_file(self, name, data):
        self._step("add_file")
        self.files[name] = data

    def start_picture(self, width, height):
        self._step("start_picture")
        self.size = (width, height)
        self.drawn = []

    def draw(self, svg, area):
        self._step("draw")
        self.drawn.append((svg, area))

    def add_picture(self, name, dpi):
        self._step("add_picture")
        self.files[name] = (self.size, dpi, self.drawn)

    def finish(self):
        self._step("finish")

    def download(self, name):
        self.device.download(name, self.files, "application/zip")

    def close(self):
        self.closed = True


def without_inert(html):
    """The page without its inert elements and all that they hold."""
    while found := re.search(r"<(\w+) [^>]*?(?<= )inert[ >]", html):
        depth = 0
        for tag in re.compile(rf"<(/?){found[1]}\b[^>]*>").finditer(html, found.start()):
            depth += -1 if tag[1] else 1
            if not depth:
                break
        html = html[: found.start()] + html[tag.end() :]
    return html


def unanswered(app, html):
    """The actions on a page that no declared handler would take."""
    if 'class="play review"' in html:  # The controls on its table are only a picture.
        html = without_inert(html)
    handlers = {**app._screen.actions(), **app.actions()}
    missing = set()
    for kind, action in set(re.findall(r' data-(act|again|grab|hold|input|enter)="([^"]*)"', html)):
        name, *words = action.split()
        if name not in handlers or not _takes(handlers[name], len(words) + (kind == "input")):
            missing.add(action)
    return missing


def _takes(handler, count):
    """Whether a handler can be called with this many words."""
    if isinstance(handler, partial) and not handler.keywords:
        return _takes(handler.func, count + len(handler.args))
    if inspect.ismethod(handler):
        return _takes(handler.__func__, count + 1)
    # Handlers are made afresh for each page, but their code stays the same.
    key = (getattr(handler, "__code__", None), count)
    if key[0] is None or key not in _SIGNATURES_CHECKED:
        _SIGNATURES_CHECKED[key] = _can_bind(handler, count)
    return _SIGNATURES_CHECKED[key]


def _can_bind(handler, count):
    try:
        inspect.signature(handler).bind(*[""] * count)
    except TypeError:
        return False
    return True


class FakeDevice:
    """Time passes only in ``tick`` and ``run``."""

    def __init__(self, storage=None, languages=("en",), seed=0):
        self.storage = storage or FakeStorage()
        self.app = None
        self.page = None
        self.unanswered = set()
        self.address = "/"
        self.announced, self.sounds, self.vibrations, self.downloads = [], [], [], []
        self.libraries_asked_for = []
        self.can_load_libraries = True
        self.clipboard, self.can_copy = None, True
        self.file_to_pick = None
        self.files_to_pick = {}
        self.files_read = []
        self.printed = []
        self.pictures, self.shares_pictures = [], False
        self.zips = []
        self.failing_zip_step = None
        self.shares_links = False
        self.sharing_fails = False
        self.shared_links = []
        self.shared_files, self.shares_files = [], False
        self.awake = self.persistent = self.installed = self.reloaded = self.still = False
        self.release_name = "app-1"
        self.date = "2027-01-15"
        self.now = 1_800_000_000.0
        self.timers = []
        self._languages = list(languages)
        self._random = random.Random(seed)
        self._order = itertools.count()

    def schedule(self, milliseconds, callback, draw):
        due = self.now + milliseconds / 1000
        heapq.heappush(self.timers, (due, next(self._order), callback, draw))

    def tick(self):
        due, _, callback, draw = heapq.heappop(self.timers)
        self.now = max(self.now, due)
        self._call(callback, draw)

    def run(self):
        while self.timers:
            self.tick()

    def _call(self, callback, draw=True):
        if self.app:
            self.app.handle_event(callback, draw=draw)
        else:
            callback()

    def show(self, page):
        self.page = page
        if self.app:
            self.unanswered |= unanswered(self.app, page.html)

    def announce(self, text):
        self.announced.append(text)

    def later(self, milliseconds, callback):
        self.schedule(milliseconds, callback, draw=False)

    def route(self):
        return self.address

    def set_route(self, route, *, replace):
        self.address = route

    def link(self, route):
        return f"https://games.example/#{route}"

    def play_sound(self, cue):
        self.sounds.append(cue)

    def vibrate(self, cue):
        self.vibrations.append(cue)

    def keep_awake(self, awake):
        self.awake = awake

    def download(self, name, data, media_type):
        self.downloads.append((name, data, media_type))

    def print_page(self):
        self.printed.append(self.page.html)

    def can_share_pictures(self):
        return self.shares_pictures

    def give_picture(self, name, svg, *, share, failed):
        self.pictures.append((name, svg, share))

    def start_zip(self, on_ready, on_failure):
        self.zips.append(FakeZipWriter(self, on_ready, on_failure))
        return self.zips[-1]

    def can_share_files(self):
        return self.shares_files

    def share_file(self, name, data, media_type, *, failed):
        if self.sharing_fails:
            self._call(failed)
        else:
            self.shared_files.append((name, data, media_type))

    def can_share_links(self):
        return self.shares_links

    def share_link(self, link, text, *, failed):
        if self.sharing_fails:
            self._call(failed)
        else:
            self.shared_links.append((link, text))

    def pick_file(self, accept, limit, then):
        name, data = self.file_to_pick
        self._call(lambda: then(name, data[: limit + 1]))

    def pick_files(self, then):
        self._offer(self.files_to_pick, then)

    def take_drops(self, then):
        self._take_drop = then

    def drop(self, files):
        """Drop files, given as their contents by name, on the page."""
        if "data-takes-files" in self.page.html:
            self._offer(files, self._take_drop)

    def _offer(self, files, then):
        def read(name, then):
            self.files_read.append(name)
            self.later(1, lambda: then(files[name]))

        offered = [OfferedFile(name, len(files[name]), partial(read, name)) for name in files]
        self._call(lambda: then(offered))

    def copy(self, text, then):
        if self.can_copy:
            self.clipboard = text
        self._call(lambda: then(self.can_copy))

    def start_worker(self, on_answer, on_failure):
        return FakeWorker(self, on_answer)

    def has_relay(self):
        return self.owners_relays() != []

    def owners_relays(self):
        return []

    def load_library(self, name, then):
        self.libraries_asked_for.append(name)
        self.later(1, lambda: then(self.can_load_libraries))

    def release(self):
        return self.release_name

    def cores(self):
        return 2

    def languages(self):
        return self._languages

    def prefers_reduced_motion(self):
        return self.still

    def today(self):
        return self.date

    def clock(self):
        return self.now

    def random_number(self, bound):
        return self._random.randrange(bound)

    def ask_to_persist(self):
        self.persistent = True

    def install(self):
        self.installed = True

    def reload(self):
        self.reloaded = True


class Dom(HTMLParser):
    """A page's elements, each a dict of its attributes and its "tag", and its text."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.words = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.words.append(data)


@lru_cache(maxsize=8)
def _enabled_actions(html, attribute):
    """The kit escapes every ``>`` in a value, so a tag can be found without parsing the page."""
    tags = (tag for tag in _CONTROL.findall(html) if attribute in tag)
    elements = (dict(_ATTRIBUTE.findall(tag)) for tag in tags)
    enabled = (each for each in elements if attribute in each and "disabled" not in each)
    return tuple(unescape(each.get("data-act") or each["data-input"]) for each in enabled)


@lru_cache(maxsize=8)
def _text(html):
    """The words of ``Dom``, found without parsing the page."""
    return " ".join(unescape(words) for words in _TAG.split(html) if words)


class Player:
    """Opens the app at a route, and taps only what the page offers."""

    def __init__(self, route="/", device=None, **device_options):
        self.device = device or FakeDevice(**device_options)
        self.app = self.device.app = App(self.device)
        self.go(route)

    @property
    def html(self):
        return self.device.page.html

    @property
    def text(self):
        return _text(self.html)

    @property
    def state(self):
        return self.device.page.state

    def go(self, route):
        self.device.address = route
        self.app.navigate(route)
        self.wait()

    def wait(self):
        while self.state == "busy":
            assert self.device.timers, "the page is busy, and nothing will wake it"
            self.device.tick()
        assert self.state != "error", self.text
        assert not self.device.unanswered, "these actions have no handler that takes their words"

    def actions(self, attribute="data-act"):
        """The actions of the enabled elements that have this attribute."""
        return list(_enabled_actions(self.html, attribute))

    def tap(self, action, wait=True):
        assert action in self.actions(), f"no {action!r} among {self.actions()}"
        self.app.tap(action, self.device.page.version)
        if wait:
            self.wait()

    def agree(self):
        """Go ahead with what the open sheet asks."""
        (ahead,) = (action for action in self.actions("data-play") if action.startswith("answer"))
        self.tap(ahead)

    def back(self):
        """Press Back while a sheet is open."""
        assert self.device.page.has_sheet
        self.app.signal("back")

    def enter(self, action, value):
        assert action in self.actions("data-input")
        self.app.tap(action, self.device.page.version, value)
        self.wait()

    def tap_any_play_button(self, rng, wait=True):
        """One step of a player who knows nothing but confirms whenever that is possible."""
        actions = self.actions("data-play")
        action = "confirm" if "confirm" in actions else rng.choice(actions)
        self.tap(action, wait)
        return action

    def play_to_the_end(self, rng, limit=5000):
        for _ in range(limit):
            if self.state == "over":
                return
            self.tap_any_play_button(rng)
        raise AssertionError("the game did not end")

    def reloaded(self, route=None):
        """A new tab on the same storage."""
        return Player(route or self.device.address, storage=self.device.storage, seed=1)
