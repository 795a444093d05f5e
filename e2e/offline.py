"""Brings a tab to where it must work without its server."""

from playwright.sync_api import expect

from harness.driver import PATIENCE_MS


def install(visit, url, route="/", **options):
    tab = visit(route, url=url, service_workers="allow", **options).go("/")
    expect(tab.page.locator(".offline-ready")).to_be_visible(timeout=PATIENCE_MS)
    return tab


def clear_http_cache(tab):
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
