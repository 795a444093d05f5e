from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "rules_must_wait": (
        "Your table is in the middle of another game. Finish or end it, and then choose “{name}” again on the home page.",
        "このテーブルでは別のゲームが進行中です。そのゲームを終えてから、ホームでもう一度「{name}」を選んでください。",
    ),
    "title": (
        "A phone each",
        "1人1台で遊ぶ",
    ),
    "loading": (
        "Getting ready…",
        "準備しています…",
    ),
    "not_loaded": (
        "The part of the app that connects phones could not be downloaded. Check the network.",
        "スマホ同士をつなぐ機能をダウンロードできませんでした。通信状況を確認してください。",
    ),
    "try_again": (
        "Try again",
        "もう一度試す",
    ),
    "other_tab": (
        "Another tab has taken over, so this one has left the table.",
        "別のタブで操作されたため、このタブはテーブルとの接続を止めました。",
    ),
    "use_this_tab": (
        "Use this tab",
        "このタブで続ける",
    ),
    "no_relay_title": (
        "This site is for one phone only",
        "このサイトでは「1人1台」で遊べません",
    ),
    "no_relay": (
        "Phones reach each other through a relay, and the owner of this site allows none. You can still play together by passing one phone round.",
        "スマホ同士の通信には中継サーバーが必要ですが、このサイトでは管理者が利用を止めています。1台のスマホを回して遊ぶことはできます。",
    ),
    "at_home": (
        "For phones on the same Wi-Fi, run this on a computer:",
        "同じWi-Fiのスマホと遊ぶには、パソコンで次のコマンドを実行します。",
    ),
    "pass_the_phone": (
        "Play on one phone",
        "1台で遊ぶ",
    ),
    "invite": (
        "Invite the others",
        "仲間を招待する",
    ),
    "seats": (
        "Seats",
        "座席",
    ),
    "free_seat": (
        "Free seat",
        "空席",
    ),
    "watchers": (
        "Here without a seat: {count}",
        "席に着いていない人：{count}人",
    ),
    "watcher": (
        "Visitor {number}",
        "ゲスト{number}",
    ),
    "named_watcher": (
        "{name} (no seat)",
        "{name}（席なし）",
    ),
    "you": (
        "You",
        "あなた",
    ),
    "bot": (
        "Bot",
        "ボット",
    ),
    "away": (
        "Away",
        "離席中",
    ),
    "add_bot": (
        "Add a bot",
        "ボットを追加",
    ),
    "bots_fill": (
        "If you start now, {count} {count:bot joins|bots join} to make up the table.",
        "このまま始めると、足りない{count}席にボットが入ります。",
    ),
    "played_by": (
        "{who}: played by",
        "{who}の担当",
    ),
    "remove_who": (
        "Remove {who}",
        "{who}を外す",
    ),
    "remove": (
        "Remove",
        "退出させる",
    ),
    "ask_remove": (
        "{who} is taken off this table. In a game, a bot takes their seat. They could come back in a private tab or on another device, so also lock the table or make a new link.",
        "{who}さんを退出させます。ゲーム中は、ボットが席を引き継ぎます。プライベートタブや別の端末からは再参加できるため、防ぐには受付を締め切るかリンクを再発行してください。",
    ),
    "this_device": (
        "This device",
        "この端末",
    ),
    "plays": (
        "I play on it",
        "自分もプレイする",
    ),
    "screen": (
        "Shared screen",
        "共有画面にする",
    ),
    "screen_note": (
        "For a laptop or a television: it shows only what everybody may see.",
        "パソコンやテレビ向けです。全員が見てよい情報だけを表示します。",
    ),
    "hints": (
        "Hints",
        "ヒント",
    ),
    "name": (
        "Your name",
        "名前",
    ),
    "name_hint": (
        "Optional",
        "省略可",
    ),
    "start": (
        "Start with {count} players",
        "{count}人でゲーム開始",
    ),
    "take_a_seat": (
        "Take a seat",
        "席に着きましょう",
    ),
    "sit_down": (
        "Sit down",
        "席に着く",
    ),
    "seated": (
        "You’re in",
        "着席しました",
    ),
    "host_starts": (
        "The host starts the game once everybody is here.",
        "全員がそろったら、ホストがゲームを始めます。",
    ),
    "stand_up": (
        "Just watch",
        "観戦する",
    ),
    "no_seat": (
        "Every seat is taken.",
        "満席です。",
    ),
    "will_watch": (
        "You can watch the game.",
        "ゲームは観戦できます。",
    ),
    "knocking": (
        "Connecting to the table…",
        "テーブルに接続しています…",
    ),
    "status_foreign": (
        "You and the host have different versions of the app. Go online and tap Update on both devices.",
        "ホストとアプリのバージョンが違います。インターネットに接続し、両方の端末で「更新」を押してください。",
    ),
    "foreign_guest": (
        "A guest has a different version of the app. Go online and tap Update on both devices.",
        "アプリのバージョンが違うゲストがいます。インターネットに接続し、両方の端末で「更新」を押してください。",
    ),
    "status_locked": (
        "The host has locked this table. You will be let in as soon as it is unlocked.",
        "このテーブルは受付を締め切っています。ホストが受付を再開すると、自動的に参加できます。",
    ),
    "status_full": (
        "This table has as many visitors as it can take. You will be let in when one leaves.",
        "このテーブルは定員に達しています。空きが出ると、自動的に参加できます。",
    ),
    "status_renewed": (
        "This link has been replaced. Ask the host for the new one.",
        "このリンクは使えなくなりました。ホストから新しいリンクをもらってください。",
    ),
    "status_removed": (
        "The host has removed you from this table.",
        "ホストがあなたをこのテーブルから外しました。",
    ),
    "status_closed": (
        "The host has closed this table.",
        "ホストがテーブルを閉じました。",
    ),
    "at_one_phone": (
        "The game goes on at the host’s device, passed from hand to hand.",
        "ゲームの続きは、ホストの端末を回して遊びます。",
    ),
    "who_is_away": (
        "Away: {who}",
        "離席中：{who}",
    ),
    "is_back": (
        "A bot is playing for {who}, who is here.",
        "{who}さんは戻っていますが、ボットが代わりにプレイ中です。",
    ),
    "hand_back": (
        "Hand back",
        "本人に戻す",
    ),
    "stand_in": (
        "A bot is playing for you. The host can hand your seat back.",
        "ボットが代わりにプレイ中です。ホストに頼むと席に戻れます。",
    ),
    "watching": (
        "You are watching.",
        "観戦中です。",
    ),
    "table": (
        "Seats, time and link",
        "座席・制限時間・招待",
    ),
    "seats_note": (
        "A bot can stand in for somebody who is away. A watcher who is given a seat sees its cards.",
        "離席中の人の席はボットに任せられます。観戦者に席を渡すと、その人に手札が見えるようになります。",
    ),
    "own_phone": (
        "Own device",
        "本人の端末",
    ),
    "own_phone_away": (
        "Own device: away",
        "本人（離席中）",
    ),
    "one_phone": (
        "Pass one phone",
        "1台を回して続ける",
    ),
    "ask_one_phone": (
        "The game goes on at this device alone, with a curtain for each secret. Its menu leads back to a phone each.",
        "この端末だけでゲームを続けます。非公開の選択の前には目隠し画面が出ます。メニューから1人1台に戻せます。",
    ),
    "end_game": (
        "End the game",
        "ゲームを中止する",
    ),
    "ask_end_game": (
        "The game ends now for everybody. It counts as a loss on this device only. The table stays open.",
        "ゲームをここで中止します。敗北として記録されるのはこの端末だけです。テーブルはそのまま残ります。",
    ),
    "close": (
        "Close the table",
        "テーブルを閉じる",
    ),
    "ask_close": (
        "Every guest is sent away, and the link stops working. An unfinished game stays on this device, to be played by passing it round.",
        "ゲストは全員退出し、リンクも使えなくなります。途中のゲームはこの端末に残り、1台を回して続けられます。",
    ),
    "leave": (
        "Leave the table",
        "テーブルから退出",
    ),
    "ask_leave": (
        "You give up your seat, and a bot plays on. Unless you come back, the game will not be in your history.",
        "席を手放して退出し、続きはボットがプレイします。戻ってこない限り、このゲームはあなたの履歴に残りません。",
    ),
    "to_lobby": (
        "To the lobby",
        "ロビーへ",
    ),
    "host_decides": (
        "The host can start a rematch.",
        "もう一度遊ぶかどうかは、ホストが決めます。",
    ),
    "next_has_begun": (
        "The next game has begun.",
        "次のゲームが始まっています。",
    ),
    "join_next": (
        "Join the next game",
        "次のゲームへ",
    ),
    "hints_false": (
        "Off",
        "なし",
    ),
    "hints_true": (
        "On",
        "あり",
    ),
    "hint_for_all": (
        "It counts as assisted for everybody at the table.",
        "同じテーブルの全員の記録が「補助あり」になります。",
    ),
    "was_ended": (
        "The host ended this game early.",
        "ホストがゲームを中止しました。",
    ),
    "role_taken": (
        "Somebody else was quicker to take {role}.",
        "{role}は、ほかの人が先に選びました。",
    ),
    "seat_given_away": (
        "The host has given your seat to somebody else.",
        "ホストがあなたの席をほかの人に渡しました。",
    ),
    "move_waits": (
        "Your move will be sent once you are connected.",
        "つながり次第、あなたの選択を送ります。",
    ),
    "has_left": (
        "{who} has left the table.",
        "{who}さんがテーブルから退出しました。",
    ),
    "has_left_to_a_bot": (
        "{who} has left the table. A bot plays that seat from here.",
        "{who}さんが退出しました。ここからはボットが代わりにプレイします。",
    ),
    "name_taken": (
        "Somebody at this table is already called “{name}”. Choose another name.",
        "「{name}」という名前の人がすでに座っています。別の名前にしてください。",
    ),
    "lacks_the_game": (
        "A finished game has not yet reached {who}. If you close the table before they come back, it will be missing from their history.",
        "{who}さんの端末に、終了したゲームの記録がまだ届いていません。戻ってくる前にテーブルを閉じると、その人の履歴には残りません。",
    ),
    "who_is_it": (
        "Is this the same person?",
        "同じ人ですか？",
    ),
    "ask_same_person": (
        "This seat was {who}’s, and goes to {watcher}. If that is {who} on another device, the seat keeps its name. If not, they play as “{name}”.",
        "{who}さんの席を{watcher}さんに渡します。{who}さんが別の端末から入り直したのなら、名前はそのままです。別の人なら「{name}」としてプレイします。",
    ),
    "same_person": (
        "Yes, it is {who}",
        "はい、{who}さんです",
    ),
    "another_person": (
        "No, it is not",
        "いいえ、別の人です",
    ),
    "invited": (
        "You are invited to play {game}",
        "『{game}』に招待されました",
    ),
    "join": (
        "Join",
        "参加する",
    ),
    "status_no_answer": (
        "Your connection is fine, but the host’s device does not answer. Ask the host to open the table on their screen, and you will be let in.",
        "この端末の通信は正常ですが、ホストの端末から応答がありません。ホストがテーブルの画面を開くと、自動的に参加できます。",
    ),
    "status_host_silent": (
        "The host’s device has stopped answering. Your own connection is fine.",
        "ホストの端末から応答がなくなりました。この端末の通信は正常です。",
    ),
    "status_host_away": (
        "The host has switched to another screen. The table goes on when they are back.",
        "ホストがほかの画面を開いています。戻り次第、再開します。",
    ),
    "may_be_mistyped": (
        "The link may also be mistyped.",
        "リンクが間違っている可能性もあります。",
    ),
    "change_seat": (
        "Change your name or character",
        "名前やキャラクターを変更する",
    ),
    "has_begun": (
        "The game has already begun. You can watch until the host gives you a seat.",
        "ゲームはもう始まっています。ホストが席を用意するまで観戦できます。",
    ),
    "name_for_host": (
        "Your name, for the host",
        "名前（ホストに伝わります）",
    ),
    "has_arrived": (
        "{who} has arrived.",
        "{who}さんが来ました。",
    ),
    "give_seat": (
        "Give them {seat}’s seat",
        "{seat}の席を渡す",
    ),
    "let_watch": (
        "Let {who} watch",
        "{who}さんは観戦のままにする",
    ),
    "is_waiting": (
        "The table is waiting for you.",
        "あなたの番です。みんなが待っています。",
    ),
    "back_to_table": (
        "To the table",
        "テーブルに戻る",
    ),
    "nobody_yet": (
        "Nobody has joined yet.",
        "まだ誰も参加していません。",
    ),
    "have_joined": (
        "Joined: {who}",
        "参加中：{who}",
    ),
    "took_a_seat": (
        "You now play {role}, with the cards and bids of that seat. The menu’s Rules teach the game in a minute.",
        "{role}の席を、手札や得点ごと引き継ぎました。遊び方はメニューの「ルール」で読めます。",
    ),
}
