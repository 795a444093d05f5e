from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "unofficial": (
        "These are unofficial versions. The games’ designers and publishers have no part in them, and have not endorsed them.",
        "どちらも非公式のデジタル版です。原作のデザイナーや出版社は制作に関わっておらず、公認もしていません。",
    ),
    "art_title": (
        "Emblems and type",
        "図版と書体",
    ),
    "art": (
        "The emblems are by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0, recoloured here. The typefaces are Oswald, Playfair Display and Special Elite.",
        "図版は Lorc 氏、Delapouite 氏をはじめとする game-icons.net の作家の方々の作品で、CC BY 3.0 に基づき、色を変えて使用しています。書体は Oswald、Playfair Display、Special Elite です。",
    ),
    "software_title": (
        "Software",
        "ソフトウェア",
    ),
    "software": (
        "Written in Python, and run in your browser by PyScript and Pyodide. Shared tables use mqtt-packet, the noble cryptography libraries and Segno. Zip files are made with fflate. Our own code is under the MIT licence.",
        "Python で書かれ、PyScript と Pyodide によってブラウザ上で動いています。1人1台のプレイには mqtt-packet、暗号ライブラリ noble、Segno を、ZIP ファイルの作成には fflate を使用しています。本アプリのコードは MIT ライセンスです。",
    ),
    "licences": (
        "All licences",
        "ライセンス一覧",
    ),
}
