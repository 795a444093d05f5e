from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "why": (
        "The phones reach each other through a server called a relay. If you are not sure, use the public one.",
        "スマホ同士は「中継サーバー」を通じてつながります。迷ったら、公開のものを選んでください。",
    ),
    "public_title": (
        "A public relay",
        "公開の中継サーバー",
    ),
    "public_is": (
        "{relay} is free, and needs no account.",
        "{relay} は無料で、登録もいりません。",
    ),
    "public_stranger": (
        "A stranger runs it: the Eclipse Mosquitto project, and not this site.",
        "運営しているのは第三者（Eclipse Mosquittoプロジェクト）で、このサイトとは関係ありません。",
    ),
    "sees": (
        "The relay sees each player’s IP address and encrypted messages. It cannot read names or cards.",
        "中継サーバーには、参加者のIPアドレスと暗号化されたデータが伝わります。名前や手札を読まれることはありません。",
    ),
    "public_down": (
        "It may be down at any time.",
        "予告なく止まることがあります。",
    ),
    "use_public": (
        "Use the public relay",
        "公開の中継サーバーを使う",
    ),
    "own_title": (
        "Your own relay",
        "自分の中継サーバー",
    ),
    "own_is": (
        "If you have an MQTT broker, or an account with a hosted one, you can use that instead.",
        "自前のMQTTブローカーか、MQTTサービスのアカウントがあれば、そちらも使えます。",
    ),
    "enter": (
        "Enter its address",
        "アドレスを入力する",
    ),
    "field_address": (
        "WebSocket address",
        "WebSocketのアドレス",
    ),
    "field_user": (
        "User name, if it needs one",
        "ユーザー名（必要な場合）",
    ),
    "field_password": (
        "Password, if it needs one",
        "パスワード（必要な場合）",
    ),
    "guests_get_password": (
        "The invitation gives your guests this password, so use it for nothing else. This device remembers what you enter here.",
        "パスワードは招待リンクでゲストにも渡ります。ほかでは使っていないものにしてください。入力した内容はこの端末に保存されます。",
    ),
    "use_own": (
        "Check it and go on",
        "接続を確認して進む",
    ),
    "checking": (
        "Trying {relay}…",
        "{relay} に接続しています…",
    ),
    "no_address": (
        "Enter the relay’s address first.",
        "中継サーバーのアドレスを入力してください。",
    ),
    "not_encrypted": (
        "The address must begin with wss://, because browsers block unencrypted connections.",
        "ブラウザは暗号化されていない接続を許可しないため、wss:// で始まるアドレスを入力してください。",
    ),
    "check_address": (
        "Check that the port and the path are those for “WebSocket over TLS”.",
        "ポート番号とパスが「WebSocket over TLS」用のものか確認してください。",
    ),
    "this_site": (
        "the computer that serves this site",
        "このサイトを配信しているパソコン",
    ),
    "offline": (
        "This device is offline.",
        "この端末はネットワークにつながっていません。",
    ),
    "trouble_unreachable": (
        "This device cannot reach {relay}. Either your connection or that relay is down.",
        "{relay}に接続できません。この端末の通信が切れているか、中継サーバーが止まっています。",
    ),
    "trouble_login": (
        "The relay {relay} refuses the login: the user name or the password is wrong or missing.",
        "中継サーバー（{relay}）にログインを拒否されました。ユーザー名やパスワードが間違っているか、入力されていません。",
    ),
    "trouble_subscription": (
        "The relay {relay} refuses the subscription that this device needs to receive messages. It must allow the topics under “pygames/”.",
        "中継サーバー（{relay}）に、メッセージの受信（サブスクライブ）を拒否されました。「pygames/」以下のトピックを許可する設定が必要です。",
    ),
    "trouble_no_messages": (
        "The relay {relay} lets this device in, but passes no messages on. It must allow the topics under “pygames/”.",
        "中継サーバー（{relay}）には接続できましたが、メッセージが届きません。「pygames/」以下のトピックを許可する設定が必要です。",
    ),
    "trying_again": (
        "Trying again…",
        "再接続しています…",
    ),
    "tell_the_host": (
        "Tell the host about this.",
        "ホストに伝えてください。",
    ),
    "others_work": (
        "The table goes on through another relay.",
        "ほかの中継サーバーでつながっているため、そのまま遊べます。",
    ),
    "change": (
        "Change the relay",
        "中継サーバーを変更",
    ),
    "changed": (
        "The relay has changed, and so has the link. Send it to everybody again. They keep their seats.",
        "中継サーバーを変更したため、招待リンクも変わりました。全員に送り直してください。席はそのまま残ります。",
    ),
    "through": (
        "Messages go through {relay}.",
        "通信は{relay}を経由します。",
    ),
    "join_owners": (
        "Joining connects this device to the host through {relay}.",
        "参加すると、{relay}を経由してホストにつながります。",
    ),
    "join_hosts": (
        "Joining connects this device to {relay}, a relay that the host chose. This site does not run it.",
        "参加すると、ホストが選んだ中継サーバー（{relay}）に接続します。このサイトが運営するものではありません。",
    ),
    "keep": (
        "Keep the relay, and go back to the table",
        "変更せずにテーブルに戻る",
    ),
    "change_short": (
        "Change",
        "変更する",
    ),
    "where_to_get": (
        "EMQX Cloud, for one, has a free plan. Create a Serverless deployment there, and add a user under Access Control.",
        "無料プランのあるEMQX Cloudなら、Serverlessのデプロイメントを作り、アクセス制御でユーザーを追加すると使えます。",
    ),
}
