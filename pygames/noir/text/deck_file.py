from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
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
    "save_xlsx": (
        "Save as Excel workbook",
        "Excelブックで保存",
    ),
    "other_kind": (
        "This kind of file ({extension}) cannot be read. Save it as an Excel workbook (.xlsx) or as CSV.",
        "この形式（{extension}）のファイルは読み込めません。Excelブック（.xlsx）かCSVで保存し直してください。",
    ),
    "other_workbook": (
        "This kind of file cannot be read. Save it as an Excel workbook (.xlsx) or as CSV.",
        "この形式のファイルは読み込めません。Excelブック（.xlsx）かCSVで保存し直してください。",
    ),
    "password": (
        "This workbook has a password. Save a copy without one, as .xlsx or as CSV.",
        "このブックにはパスワードが設定されています。パスワードを外して、.xlsxかCSVで保存し直してください。",
    ),
    "damaged": (
        "This workbook is damaged. Open it in your spreadsheet, and save it again as .xlsx or as CSV.",
        "このブックは壊れています。表計算ソフトで開き、.xlsxかCSVで保存し直してください。",
    ),
    "large_workbook": (
        "Unpacked, this workbook is larger than the limit of {megabytes} MB. Copy the cards into a new workbook, or save their sheet as CSV.",
        "このブックは、展開すると上限の{megabytes} MBを超えます。カードを新しいブックにコピーするか、そのシートをCSVで保存してください。",
    ),
    "in_sheet": (
        "Sheet “{sheet}”: {reason}",
        "シート「{sheet}」：{reason}",
    ),
    "other_sheet": (
        "The cards were read from the sheet “{sheet}”. The sheet “{other}” has cards too, and was not read.",
        "カードはシート「{sheet}」から読み込みました。シート「{other}」にもカードがありますが、読み込んでいません。",
    ),
    "cell_formula": (
        "The workbook holds no result for this formula. Open it in your spreadsheet and save it again, or type the value in.",
        "この数式の計算結果がブックに保存されていません。表計算ソフトで開いて保存し直すか、値を直接入力してください。",
    ),
    "cell_date": (
        "This cell holds a date or a time, which was read as “{text}”. If you meant something else, format the cell as text and type it again.",
        "このセルは日付か時刻になっているため、「{text}」として読み込みました。意図と違う場合は、セルの書式を文字列にして入力し直してください。",
    ),
    "cell_error": (
        "This cell shows the error “{text}”. Mend its formula, or type the value in.",
        "このセルはエラー（{text}）になっています。数式を直すか、値を直接入力してください。",
    ),
    "cell_merged": (
        "This cell is merged with the one above, and so counts as empty. Unmerge them, and fill in each row.",
        "このセルは上のセルと結合されているため、空として扱います。結合を解除して、各行に入力してください。",
    ),
    "quoted": (
        "“{text}”",
        "「{text}」",
    ),
    "unread_columns": (
        "{count:This column was|These columns were} not read: {columns}.",
        "次の{count}列は読み込んでいません：{columns}",
    ),
    "unknown_part": (
        "Row {row}: “{word}” is no part of a story, and was ignored. The template lists the parts.",
        "{row}行目：「{word}」は物語の項目にないため、読み飛ばしました。項目の一覧はひな形にあります。",
    ),
    "beside_part": (
        "Row {row}: “{part}” takes one cell, so “{cell}” was ignored. In a CSV file, put quotation marks around text that holds a comma.",
        '{row}行目：「{part}」に使えるセルは1つなので、「{cell}」は読み飛ばしました。CSVでは、カンマを含む文を引用符（"）で囲んでください。',
    ),
    "run_together": (
        "Row {row}: “{part}” was ignored, because its text must be in the next cell. In a CSV file, use the same separator as in the rows of the cards.",
        "{row}行目：「{part}」は、内容が隣のセルにないため読み飛ばしました。CSVでは、カードの行と同じ区切り文字を使ってください。",
    ),
    "long_part": (
        "Row {row}: “{part}” has {count} characters. Shorten it to {most} or fewer.",
        "{row}行目：「{part}」が{count}文字あります。{most}文字以内にしてください。",
    ),
    "repeated_part": (
        "Row {row}: the file already has another “{part}”. Remove one of the two.",
        "{row}行目：「{part}」がファイルに2つあります。どちらかを削除してください。",
    ),
    "unknown_tint": (
        "Row {row}: the tint “{word}” is not known, so the cover has the usual one. Choose from: {choices}.",
        "{row}行目：「{word}」という色はないため、表紙は標準の色になります。使える色：{choices}",
    ),
    "lost_parts": (
        "These parts of the story are only question marks, and were left out: {parts}. Save your original again as .xlsx or as “CSV UTF-8”.",
        "物語の次の項目は「?」だけのため、空として扱いました：{parts}。元のデータを.xlsxか「CSV UTF-8」で保存し直してください。",
    ),
    "lapsed_deals": (
        "{count} winnable {count:deal was|deals were} left out, because {count:its solution does|their solutions do} not win with these cards. Test the deck in the studio to find new ones.",
        "勝てる配札のうち{count}個は、記録された勝ち筋が今のカードでは通用しないため、除きました。スタジオでデッキをテストすると、新しく見つけられます。",
    ),
    "many_deals": (
        "Only the first {most} winnable deals were read.",
        "勝てる配札は、最初の{most}個だけ読み込みました。",
    ),
    "reading": (
        "Reading “{name}”…",
        "「{name}」を読み込んでいます…",
    ),
    "was_read": (
        "“{name}” has been read.",
        "「{name}」を読み込みました。",
    ),
    "warnings": (
        "Please check your file",
        "ファイルを確認してください",
    ),
    "writing": (
        "Making the workbook…",
        "ブックを作成しています…",
    ),
    "was_written": (
        "The workbook is ready. Look for it among your downloads.",
        "ブックを作成しました。ダウンロードしたファイルを確認してください。",
    ),
    "no_library": (
        "The part of the app that handles workbooks could not be downloaded. Check your connection and try again, or use CSV.",
        "ブックを扱うためのデータをダウンロードできませんでした。接続を確認してもう一度試すか、CSVを使ってください。",
    ),
}
