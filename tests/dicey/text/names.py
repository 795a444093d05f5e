MESSAGES = {
    "fox": ("Fox", "キツネ"),
    "owl": ("Owl", "フクロウ"),
    "hare": ("Hare", "ウサギ"),
    "crow": ("Crow", "カラス"),
}
