"""The app's screens and their parts."""
