from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "broken_link": (
        "This invitation is cut short or mistyped. Scan the host’s QR code, or ask for the link again.",
        "招待リンクが途中で切れているか、間違っています。ホストのQRコードを読み取るか、リンクをもう一度送ってもらってください。",
    ),
    "too_many": (
        "These rules have room for only {most} players, and more are seated.",
        "このルールで遊べるのは{most}人までです。着席している人が多すぎます。",
    ),
    "relay": (
        "“{url}” is not a relay’s address. Give a WebSocket address like wss://broker.example:8084/mqtt, with no query or IPv6 address.",
        "「{url}」は中継サーバーのアドレスとして使えません。wss://broker.example:8084/mqtt のようなWebSocketのアドレスを指定してください（クエリとIPv6アドレスは使えません）。",
    ),
    "long_relay": (
        "A relay’s address may have at most {most} characters.",
        "中継サーバーのアドレスは{most}文字までです。",
    ),
    "no_user": (
        "A relay’s password needs a user name too.",
        "パスワードを使うときは、ユーザー名も入力してください。",
    ),
    "long_login": (
        "A relay’s user name and password may each have at most {most} letters and digits, or a third as many Japanese characters.",
        "中継サーバーのユーザー名とパスワードは、それぞれ半角{most}文字（日本語ならその3分の1）までです。",
    ),
    "relay_not_allowed": (
        "This invitation needs a relay that this site does not allow. Ask the host for a new link.",
        "この招待リンクの中継サーバーは、このサイトでは使えません。ホストから新しいリンクをもらってください。",
    ),
    "relay_not_encrypted": (
        "This invitation names a relay whose address does not begin with wss://, so it cannot be used. Ask the host for a new link.",
        "この招待リンクの中継サーバーは、アドレスが wss:// で始まらないため使えません。ホストから新しいリンクをもらってください。",
    ),
}
