from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "qr_code": (
        "QR code of the invitation",
        "招待リンクのQRコード",
    ),
    "is_locked": (
        "The table is locked: nobody new can join.",
        "受付を締め切っています。新しい人は参加できません。",
    ),
    "loopback": (
        "No phone can join: this address works only on this computer.",
        "このアドレスはこのパソコンの中でしか開けないため、スマホからは参加できません。",
    ),
    "copy": (
        "Copy link",
        "リンクをコピー",
    ),
    "lock": (
        "Lock",
        "受付を締め切る",
    ),
    "unlock": (
        "Unlock",
        "受付を再開する",
    ),
    "renew": (
        "New link",
        "リンクを再発行",
    ),
    "was_renewed": (
        "The old link no longer lets anyone in. Those who are here stay.",
        "古いリンクは使えなくなりました。参加中の人はそのまま続けられます。",
    ),
    "near_or_far": (
        "Friends who are here can scan this code. Send the link to those who are far away.",
        "近くの人にはこのコードを読み取ってもらい、遠くの人にはリンクを送りましょう。",
    ),
    "same_network": (
        "Friends on the same network can scan this code or open the link.",
        "同じネットワークにいる人は、このコードかリンクから参加できます。",
    ),
    "share": (
        "Share",
        "共有",
    ),
    "join_me": (
        "Come and play {game} with me.",
        "『{game}』で一緒に遊びませんか？",
    ),
    "cannot_connect": (
        "A phone cannot connect?",
        "スマホがつながらないときは",
    ),
    "try_another": (
        "Check that it is on the same Wi-Fi. Then choose another address, and scan the new code.",
        "同じWi-Fiにつながっているか確認してください。それでもつながらなければ、別のアドレスを選んで、コードを読み取り直してください。",
    ),
    "address": (
        "The address in the invitation",
        "招待リンクに使うアドレス",
    ),
    "try_name": (
        "Try {name} if an iPhone or iPad opens the page but cannot join. Some versions of Safari need a name, not numbers.",
        "iPhoneやiPadで、ページは開くのに参加できないときは、{name} を試してください。Safariのバージョンによっては、数字のアドレスでは接続できません。",
    ),
}
