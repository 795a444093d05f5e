"""The only code that touches the browser. Its other half is web/scripts."""
