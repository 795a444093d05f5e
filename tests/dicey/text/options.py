MESSAGES = {
    "faces": ("Faces", "面の数"),
    "faces_note": ("How many faces the die has.", "ダイスの面の数です。"),
    "preset_plain": ("Plain", "標準"),
    "preset_d20": ("Twenty faces", "20面"),
}
