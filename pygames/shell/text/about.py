from pygames.core.messages import Catalogue

# fmt: off
MESSAGES: Catalogue = {
    "unofficial": ("These are unofficial versions. The games’ designers and publishers have no part in them, and have not endorsed them.", "どちらも非公式のデジタル版です。原作のデザイナーや出版社は制作に関わっておらず、公認もしていません。"),
    "terror": ("The game is the work of the designer who publishes at ash.jp/~md. This version follows draft 14 of those rules. Where the draft leaves room, the reading is ours.", "ash.jp/~md でルールを公開している方の作品です。このデジタル版は草案14に基づいており、解釈の分かれる箇所は独自に判断しています。"),
    "noir": ("Designed by Yves Tourigny. This version follows Hide’s summary of the rules on bodoge.hoobby.net. Its cards are our own, with nothing taken from the published deck: for the real cases and their art, get the printed game.", "ゲームデザインは Yves Tourigny 氏です。このデジタル版は、ボドゲーマに掲載されたHideさんのルール解説に基づいています。カードはすべて独自のもので、製品版の内容は使っていません。本来の事件とアートワークは、ぜひ製品版でお楽しみください。"),
    "art_title": ("Emblems and type", "図版と書体"),
    "art": ("The emblems are by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0, recoloured here. The typefaces are Oswald, Playfair Display and Special Elite.", "図版は Lorc 氏、Delapouite 氏をはじめとする game-icons.net の作家の方々の作品で、CC BY 3.0 に基づき、色を変えて使用しています。書体は Oswald、Playfair Display、Special Elite です。"),
    "software_title": ("Software", "ソフトウェア"),
    "software": ("Written in Python, and run in your browser by PyScript and Pyodide. Our own code is under the MIT licence.", "Python で書かれ、PyScript と Pyodide によってブラウザ上で動いています。本アプリのコードは MIT ライセンスです。"),
    "licences": ("All licences", "ライセンス一覧"),
}
