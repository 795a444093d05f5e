from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "description": (
        "Two tabletop card games, 24: Resonating Terror and Arkham Noir. They play offline.",
        "2つの卓上カードゲーム「24」と「アーカム・ノワール」。オフラインでも遊べます。",
    ),
    "scan": (
        "Scan this with a phone on the same network.",
        "同じネットワークにつながったスマートフォンで読み取ってください。",
    ),
    "other_addresses": (
        "If a phone cannot connect, try another of this computer’s addresses:",
        "つながらないときは、このパソコンの別のアドレスを試してください：",
    ),
    "loading": (
        "Setting the table…",
        "準備しています…",
    ),
    "waking": (
        "Waking up…",
        "まもなく再開…",
    ),
    "slow": (
        "The download has stalled. It goes on when the connection does.",
        "ダウンロードが止まっています。接続が戻ると再開します。",
    ),
    "retry": (
        "Try again",
        "もう一度試す",
    ),
    "download": (
        "The download was cut off. Check your connection and try again. Your saved games are safe.",
        "ダウンロードが中断されました。接続を確認して、もう一度お試しください。保存したゲームは無事です。",
    ),
    "wasm": (
        "This browser has WebAssembly turned off, and the games need it. Allow it for this site (Lockdown Mode and strict security settings block it), or use another browser.",
        "このブラウザではWebAssemblyが無効になっています。このサイトで有効にするか（ロックダウンモードや厳しいセキュリティ設定では無効になります）、別のブラウザをお使いください。",
    ),
    "old": (
        "This browser is too old for the games. They need at least Safari 16.4, Chrome or Edge 112, or Firefox 121. Update it, or use another browser. On an iPhone or iPad, update the system.",
        "ブラウザが古いため起動できません。Safari 16.4以降、ChromeまたはEdge 112以降、Firefox 121以降のいずれかが必要です。ブラウザを更新するか、別のブラウザをお使いください。iPhoneやiPadでは、OSをアップデートしてください。",
    ),
    "disk": (
        "This page cannot start from a file on disk. Run “pygames serve”, or put the folder on any web server.",
        "ディスク上のファイルから直接は起動できません。「pygames serve」を実行するか、フォルダーをWebサーバーに置いてください。",
    ),
    "crash": (
        "The games could not start. Close other tabs to free memory, and try again. Your saved games are safe.",
        "起動できませんでした。ほかのタブを閉じてメモリを空けてから、もう一度お試しください。保存したゲームは無事です。",
    ),
    "no_script": (
        "The games need JavaScript. Turn it on for this site and reload.",
        "このゲームにはJavaScriptが必要です。有効にしてから再読み込みしてください。",
    ),
}
