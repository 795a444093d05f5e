from pygames.core.messages import Catalogue

# fmt: off
MESSAGES: Catalogue = {
    "workbook": ("This is a workbook. Open it in your spreadsheet and save it as CSV.", "これは表計算ソフトのブックです。開いてCSV形式で保存し直してください。"),
    "no_header": ("No header row was found. One row must name the columns: {columns}.", "見出しの行が見つかりません。次の列名を並べた行が必要です：{columns}"),
    "missing_column": ("Row {row}: the header lacks the column “{column}”.", "{row}行目：見出しに「{column}」列がありません。"),
    "misspelt_column": ("Row {row}, column “{word}”: did you mean “{column}”?", "{row}行目の「{word}」列：「{column}」の間違いではありませんか？"),
    "repeated_column": ("Row {row}: the header names the column “{column}” twice.", "{row}行目：見出しに「{column}」列が2つあります。"),
    "long_cell": ("Row {row} has a cell that is far too long. Is a closing quote missing?", "{row}行目のセルが長すぎます。引用符を閉じ忘れていませんか？"),
}
