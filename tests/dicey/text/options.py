_TEXTS = {
    "faces": "Faces",
    "faces_note": "Of the die.",
    "preset_plain": "Plain",
    "preset_d20": "Twenty faces",
}
MESSAGES = {key: (text, text) for key, text in _TEXTS.items()}
