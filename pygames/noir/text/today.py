from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "case": (
        "Daily mystery",
        "今日の謎",
    ),
    "puzzle": (
        "Daily puzzle",
        "詰め捜査",
    ),
    "casebook": (
        "Casebook",
        "事件簿",
    ),
    "case_open": (
        "Unsolved",
        "未解明",
    ),
    "case_won": (
        "Solved",
        "解明済み",
    ),
    "case_helped": (
        "Solved with help",
        "補助ありで解明",
    ),
    "case_lost": (
        "Went unsolved",
        "迷宮入り",
    ),
    "episode_name": (
        "{number}. {title}",
        "第{number}話 {title}",
    ),
    "episode": (
        "Episode {number}",
        "第{number}話へ",
    ),
    "stars": (
        "{count} of {most} stars",
        "星 {count}／{most}",
    ),
    "puzzle_number": (
        "No. {number}",
        "第{number}問",
    ),
    "puzzle_streak": (
        "{count} days in a row",
        "{count}日連続",
    ),
    "puzzle_solved": (
        "Solved",
        "正解済み",
    ),
    "puzzle_flawless": (
        "Flawless",
        "ノーミス",
    ),
    "puzzle_open": (
        "Unsolved",
        "未正解",
    ),
    "puzzles": (
        "Puzzles",
        "詰め捜査",
    ),
    "puzzles_start": (
        "Start easy",
        "入門から",
    ),
}
