"""The sentence that tells a solved puzzle's idea. ``first`` and ``last`` are the idea's cards."""

from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    # A clue that the win needed. It stands as ``last`` in the sentences that follow.
    "as_piece": (
        "“{name}”, a piece that the big picture lacked",
        "全体像に足りなかったピース「{name}」",
    ),
    "as_spare": (
        "“{name}”, the spare that let a piece of its type leave the case",
        "ピースの代わりに事件に残る、同じ種類の「{name}」",
    ),
    "as_type": (
        "“{name}”, whose type the case needed in order to close",
        "解決に必要な種類の「{name}」",
    ),
    # How that clue reached its case
    "swap": (
        "The expert’s swap fetched {last}.",
        "専門家の交換で、{last}を手に入れました。",
    ),
    "bonus": (
        "Closing a case with all six types let you fetch {last}.",
        "6種類そろった事件を解決したボーナスで、{last}を手に入れました。",
    ),
    "fetch": (
        "Playing “{first}” let you fetch {last}.",
        "「{first}」の効果で、{last}を手に入れました。",
    ),
    "reorder": (
        "Playing “{first}” changed the leads, and brought forward {last}.",
        "「{first}」の効果で、{last}を列の前へ進めました。",
    ),
    "unlock": (
        "The expert opened the lock on {last}.",
        "専門家に錠を開けてもらい、{last}を置きました。",
    ),
    "key": (
        "Playing “{first}” brought the key for {last}.",
        "「{first}」の鍵で、{last}を置けるようにしました。",
    ),
    "edge": (
        "Playing “{first}” gave you an edge that fitted {last}.",
        "先に「{first}」を置いて記号を合わせ、{last}をつなぎました。",
    ),
    "wait": (
        "You waited a turn for the next lead: {last}.",
        "1ターン待ち、先頭に来た{last}を置きました。",
    ),
    "hand": (
        "You gave up the first lead to play a card from your hand: {last}.",
        "先頭の手がかりを捨てて、{last}を手札から置きました。",
    ),
    "lead": (
        "You played the first lead: {last}.",
        "先頭の手がかりから、{last}を置きました。",
    ),
    # How a case was closed
    "both_cases": (
        "You closed one case for the piece “{first}”, and another for “{last}”.",
        "ひとつの事件からピース「{first}」を、別の事件から「{last}」を全体像へ送りました。",
    ),
    "other_has_none": (
        "The case of “{first}” held no piece, so you closed the one with “{last}”.",
        "「{first}」の事件にはピースがないので、「{last}」のある事件を解決しました。",
    ),
    "other_is_stuck": (
        "The case of “{first}” needed its piece to show five types, so you closed the one that could spare “{last}”.",
        "「{first}」の事件はピースを抜くと5種類に足りないので、「{last}」を抜ける事件を解決しました。",
    ),
    "several_pieces": (
        "The case showed five types even without {count} of its pieces, so one closing kept them all.",
        "ピースを{count}枚抜いても5種類が残るので、一度の解決でまとめて全体像へ送れました。",
    ),
    "one_stays": (
        "The case needed “{first}” to show five types, but it could spare the piece “{last}”.",
        "「{first}」を抜くと5種類に足りませんが、ピース「{last}」なら全体像へ送れました。",
    ),
    "has_spare": (
        "You could keep the piece “{last}”, because “{first}” has the same type and stayed in the case.",
        "同じ種類の「{first}」が事件に残るので、ピース「{last}」を全体像へ送れました。",
    ),
    "six_types": (
        "The case showed all six types, so five were left when you kept the piece “{last}”.",
        "6種類そろっていたので、ピース「{last}」を全体像へ送っても5種類が残りました。",
    ),
}
