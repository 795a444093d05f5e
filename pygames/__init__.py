"""Two tabletop games for the browser."""
