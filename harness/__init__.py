"""Drives the built site in a real browser, for the browser tests and the benchmarks."""
