"""The site is built for the oldest browsers that the README names."""

import re

import pytest

from pygames.core.messages import LANGUAGES, Translator
from pygames.site.assets import bundle
from pygames.site.tools import WEB


@pytest.fixture(scope="module")
def promised():
    """The oldest version of each browser, by its name."""
    promise = r"It needs Safari (\S+), Chrome or Edge (\d+), or Firefox (\d+)\."
    readme = (WEB.parent / "README.md").read_text("utf-8")
    safari, chrome, firefox = re.search(promise, readme).groups()
    return {"Safari": safari, "Edge": chrome, "Chrome": chrome, "Firefox": firefox}


@pytest.fixture(scope="module")
def styles():
    return bundle()["style.css"].decode()


def test_the_bundlers_targets_are_the_readmes_browsers(promised):
    tool = (WEB / "tools/bundle.mjs").read_text("utf-8")
    targets = re.findall(r'"([a-z]+)([\d.]+)"', re.search(r"target: \[(.*?)\]", tool)[1])
    expected = {name.lower(): version for name, version in promised.items()}
    assert dict(targets) == expected | {"ios": promised["Safari"]}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("browser", ["Safari", "Edge", "Firefox"])
def test_an_old_browser_is_told_the_readmes_versions(promised, browser, language):
    assert f"{browser} {promised[browser]}" in Translator(language)("site.page.old")


@pytest.mark.parametrize("name", ["user-select", "mask"])
def test_a_property_that_old_browsers_know_by_a_prefix_has_it(styles, name):
    plain = re.findall(rf"[{{;]{name}:([^;}}]*)", styles)
    prefixed = re.findall(rf"[{{;]-webkit-{name}:([^;}}]*)", styles)
    assert prefixed == plain


def test_content_with_alternative_text_follows_the_same_without(styles):
    """Safari before 17.4 and Firefox before 128 drop the whole declaration."""
    for before, content in re.findall(r'([^{;]*)[{;](content:"[^"]*") ?/', styles):
        assert before == content
