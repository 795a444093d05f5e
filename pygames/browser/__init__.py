"""The only Python code that calls the browser, which it does through web/scripts."""
