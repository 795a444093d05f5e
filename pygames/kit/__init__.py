"""What any table is drawn with: HTML, widgets, sheets, charts and the screen protocols."""
