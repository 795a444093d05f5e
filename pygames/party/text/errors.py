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
}
