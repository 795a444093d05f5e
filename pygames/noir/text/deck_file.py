from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "workbook": (
        "This is a workbook. Open it in your spreadsheet and save it as CSV.",
        "これは表計算ソフトのブックです。開いてCSV形式で保存し直してください。",
    ),
    "no_header": (
        "No header row was found. One row must name the columns: {columns}.",
        "見出しの行が見つかりません。次の列名を並べた行が必要です：{columns}",
    ),
    "missing_column": (
        "Row {row}: the header lacks the column “{column}”.",
        "{row}行目：見出しに「{column}」列がありません。",
    ),
    "misspelt_column": (
        "Row {row}, column “{word}”: did you mean “{column}”?",
        "{row}行目の「{word}」列：「{column}」の間違いではありませんか？",
    ),
    "repeated_column": (
        "Row {row}: the header names the column “{column}” twice.",
        "{row}行目：見出しに「{column}」列が2つあります。",
    ),
    "open_quote": (
        "Row {row} has a quotation mark that opens a cell and is never closed. Close it or remove it.",
        '{row}行目に、閉じられていない引用符（"）があります。閉じるか、削除してください。',
    ),
    "extra_cell": (
        "Row {row} has a cell under no column: “{cell}”. Put spaces, not commas, between the words of one cell, and quotation marks around text that holds a comma.",
        '{row}行目に、どの列にも属さないセル「{cell}」があります。1つのセルに複数の語を書くときはカンマではなく空白で区切り、カンマを含む文は引用符（"）で囲んでください。',
    ),
    "ignored_cell": (
        "Row {row} has a cell under no column, which was ignored: “{cell}”.",
        "{row}行目の「{cell}」は、どの列にも属さないため読み飛ばしました。",
    ),
    "other_encoding": (
        "This file is not in the encoding {encoding}.",
        "このファイルの文字コードは {encoding} ではありません。",
    ),
    "save_as_utf8": (
        "choose Save As and “CSV UTF-8” in your spreadsheet, and load the file again.",
        "表計算ソフトの「名前を付けて保存」で「CSV UTF-8」を選び、読み込み直してください。",
    ),
    "question_marks": (
        "{count} {count:name is|names are} only question marks, and {count:was|were} left out. The first is in row {row}, column “{column}”. A spreadsheet writes “?” for letters that it cannot save, so save your original again as “CSV UTF-8”.",
        "「?」だけの名前が{count}個あるため、名前なしとして扱いました（最初は{row}行目の「{column}」列）。表計算ソフトは、保存できない文字を「?」に置き換えます。元のデータを「CSV UTF-8」で保存し直してください。",
    ),
    "save_csv": (
        "Save as CSV",
        "CSVで保存",
    ),
}
