from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Ask for a playtest",
        "テストプレイを頼む",
    ),
    "this_draft": (
        "This draft",
        "この草案",
    ),
    "name": (
        "The draft’s name",
        "草案の名前",
    ),
    "message": (
        "Your message to the players",
        "プレイヤーへのメッセージ",
    ),
    "message_note": (
        "Optional, and up to {most} characters.",
        "任意。{most}文字まで。",
    ),
    "questions": (
        "Your own questions",
        "自分で追加する質問",
    ),
    "question": (
        "Question {number}",
        "質問{number}",
    ),
    "questions_note": (
        "Optional, and up to {most} characters each. After a game, players are asked whether it was fun, clear and fair, and then these.",
        "任意。1問{most}文字まで。ゲームのあと、楽しさ・わかりやすさ・公平さの質問に続けて表示されます。",
    ),
    "hand_out": (
        "Hand it out",
        "リンクを配る",
    ),
    "needs_name": (
        "Give the draft a name, and its link and QR code will appear here.",
        "草案に名前を付けると、ここにリンクとQRコードが表示されます。",
    ),
    "qr_code": (
        "QR code of the playtest",
        "テストプレイのQRコード",
    ),
    "share": (
        "Share",
        "共有",
    ),
    "copy": (
        "Copy link",
        "リンクをコピー",
    ),
    "link_note": (
        "The link holds the rules, the message and the questions. If you change any of them, hand out the new link.",
        "リンクにはルール、メッセージ、質問が入っています。どれかを変えたら、新しいリンクを配ってください。",
    ),
    "print": (
        "Print the game with this QR code",
        "このQRコード入りのキットを印刷",
    ),
    "please_play": (
        "Would you playtest “{name}”?",
        "「{name}」のテストプレイをお願いできますか？",
    ),
    "afterwards": (
        "How the games come back",
        "ゲームの受け取り方",
    ),
    "how_games_return": (
        "Each friend sends you a file or a link with their games and answers, and you add it to the lab’s playtests.",
        "遊んだ友だちから、ゲームと回答がファイルかリンクで届きます。それをラボの「テストプレイ」で追加してください。",
    ),
    "to_lab": (
        "Playtests in the lab",
        "ラボのテストプレイへ",
    ),
}
