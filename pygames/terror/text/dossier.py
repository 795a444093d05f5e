from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "Dossier",
        "身上調書",
    ),
    "open": (
        "Open the dossier on {who}",
        "{who}の身上調書を開く",
    ),
    "seen": (
        "The record so far",
        "これまでの戦い方",
    ),
    "empty_stamp": (
        "No record",
        "記録なし",
    ),
    "empty": (
        "Nothing is on file yet. From the first cards on, this page records how {who} bids and throws.",
        "まだ記録はありません。1枚目が公開されると、{who}のカードの出し方やダイスの振り方がここに残ります。",
    ),
    "fetching": (
        "The record is on its way from the host’s device.",
        "ホストの端末から記録を取り寄せています。",
    ),
    "low": (
        "First card was low",
        "1枚目が弱いカード",
    ),
    "behind": (
        "A low card hid a high one",
        "弱い1枚目のあとに強いカード",
    ),
    "throws": (
        "Threw the dice when he could",
        "振れる場面でダイスを振った",
    ),
    "out_of": (
        "{count} of {total}",
        "{total}回中{count}回",
    ),
    "not_seen": (
        "Not seen",
        "記録なし",
    ),
    "hero_first": (
        "Season {season}, incident {number}: first card",
        "シーズン{season}・事件{number}：1枚目",
    ),
    "hero_hidden": (
        "Season {season}, incident {number}: second card",
        "シーズン{season}・事件{number}：2枚目",
    ),
    "bids": (
        "Average bid on incidents 1 to 5",
        "事件ごとの合計の平均",
    ),
    "bid": (
        "Incident {number}: {average}",
        "事件{number}：{average}",
    ),
    "falls": (
        "When he fell",
        "倒れた事件",
    ),
    "no_falls": (
        "Never",
        "なし",
    ),
    "fall": (
        "Season {season}, incident {number}: casualty",
        "シーズン{season}・事件{number}：死傷",
    ),
    "fatal_fall": (
        "Season {season}, incident {number}: martyr",
        "シーズン{season}・事件{number}：殉職",
    ),
    "guide": (
        "Five playing styles to look out for",
        "見抜きたい5つの性格",
    ),
    "guide_secret": (
        "A rival’s playing style is secret until the game ends. Compare his dossier with these.",
        "ライバルの性格は、ゲームが終わるまで秘密です。調書と見比べて推理しましょう。",
    ),
    "beat": (
        "To beat him:",
        "攻略法：",
    ),
    "bluffer": (
        "He shows low cards on the best prizes, and hides his high ones behind them.",
        "大きな事件ほど1枚目に弱いカードを見せ、強いカードは2枚目に隠します。",
    ),
    "bluffer_beat": (
        "Expect a high card behind each low one. Where you want the prize, beat his highest possible total.",
        "1枚目が弱ければ、2枚目は強いと考えましょう。取りたい事件では、相手の合計の上限を超えるように出しましょう。",
    ),
    "show_off": (
        "He shows Hero Time and his best cards first, so there is little behind them.",
        "ヒーロータイムも強いカードも1枚目から見せびらかすので、2枚目にはほとんど残っていません。",
    ),
    "show_off_beat": (
        "What you see is most of what he has. Outbid his first card by a little, or go elsewhere.",
        "見えている1枚目が、捜査力のほぼすべてです。それを少し上回るか、別の事件を狙いましょう。",
    ),
    "gambler": (
        "He throws the dice at almost anything.",
        "隙あらばダイスを振ります。",
    ),
    "gambler_beat": (
        "Keep a wide lead on the early incidents. On the late ones his dice fail more often.",
        "前半の事件では差を広めにつけましょう。後半の事件ほど、ダイスは失敗しやすくなります。",
    ),
    "worrier": (
        "He seldom throws, and only when it is safe or pays very well.",
        "安全なときか見返りが大きいときのほかは、めったにダイスを振りません。",
    ),
    "worrier_beat": (
        "He seldom catches up with the dice, so the smallest lead is usually enough.",
        "ダイスで追い上げてくることはまれなので、わずかな差でもたいてい逃げ切れます。",
    ),
    "glory_seeker": (
        "He is after a hero’s death: he bids high early, then bids low and throws on the late incidents.",
        "憧れは、英雄らしい最期。前半の事件に強いカードを使い、後半は弱いカードを出してダイスを振ります。",
    ),
    "glory_seeker_beat": (
        "Let him have the early incidents, and take the late ones cheaply.",
        "前半の事件は譲り、後半の事件を少ない時間で取りましょう。",
    ),
    "no_hero": (
        "Not seen",
        "見せていません",
    ),
    "none_behind": (
        "None turned over",
        "2枚目は未公開",
    ),
    "none_throws": (
        "Never asked",
        "機会なし",
    ),
}
