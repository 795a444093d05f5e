from pygames.core.messages import Catalogue

# fmt: off
MESSAGES: Catalogue = {
    "title": ("24: Resonating Terror", "24 −共鳴するテロル−"),
    "short": ("24", "24"),
    "subtitle": ("Resonating Terror", "共鳴するテロル"),
    "blurb": ("Secret bids and risky dice. 3–5 detectives, bots or friends.", "読み合いとダイスの刑事ドラマ。3〜5人、ボットとも友だちとも。"),
    "season": ("Season {season} of {seasons}", "シーズン{season}/{seasons}"),
}
