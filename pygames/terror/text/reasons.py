from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "first_keep": (
        "This keeps {kept} in hand until you have seen the others’ first cards.",
        "{kept}を手元に残し、相手の1枚目を見てから使い道を決められます。",
    ),
    "first_hero": (
        "This claims incident {incident} with Hero Time and keeps {kept} in hand for the second cards.",
        "事件{incident}をヒーロータイムで狙い、2枚目には{kept}を残します。",
    ),
    "biggest_first": (
        "The strongest cards go where the top cards look biggest.",
        "1位のカードの得点が高そうな事件から順に、強いカードを置きます。",
    ),
    "by_feel": (
        "The cards are spread by feel, with an eye on the top cards.",
        "1位のカードを目安に、勘で割り振ります。",
    ),
    "second_best": (
        "Against the cards the others still hold, this gains most on incident {incident}, placing first or second about {percent}% of the time without dice.",
        "相手の残り手札から見て、最も稼げるのは事件{incident}です（ダイスなしで2位以内に入る見込みは約{percent}%）。",
    ),
    "second_martyr": (
        "This stays low on incident {incident}, so that you may challenge there and die for {bonus} {bonus:point|points}.",
        "事件{incident}の捜査力を抑えてチャレンジの権利を残し、殉職ボーナス{bonus}点を狙います。",
    ),
    "pass_risk": (
        "The dice could lift you, but not by enough for the damage: with both you would fall {risk}% of the time.",
        "ダイスで順位が上がる可能性はありますが、ダメージに見合いません（両方振ると{risk}%で倒れます）。",
    ),
    "pass_placed": (
        "You are first or second as things stand, and no throw does better on the whole.",
        "今のところ2位以内に入っていて、ダイスを振っても得にはなりません。",
    ),
    "pass_no_gain": (
        "The dice promise too little here to be worth throwing.",
        "ここでダイスを振っても、見返りはほとんど期待できません。",
    ),
    "pass_content": (
        "You are first or second as things stand.",
        "今のところ2位以内に入っています。",
    ),
    "pass_afraid": (
        "You have been a casualty, so this takes no chances with the dice.",
        "すでに死傷しているので、ダイスは振らずにおきます。",
    ),
    "dice_close": (
        "This throw can add enough power to draw level with a detective who is ahead of you.",
        "うまくいけば、上位の刑事の捜査力に追いつけます。",
    ),
    "dice_martyr": (
        "Dying here pays {bonus} {bonus:point|points}, which beats staying alive, and this throw is fatal {risk}% of the time.",
        "ここで殉職すれば{bonus}点で、生き残るより得です（この振り方なら{risk}%で殉職します）。",
    ),
    "dice_casualty": (
        "A first fall costs little here, and a second in a later season would earn the martyr’s bonus. This throw brings you down {risk}% of the time.",
        "今なら死傷しても損は小さく、後のシーズンでもう一度倒れれば殉職ボーナスが入ります（この振り方なら{risk}%で死傷します）。",
    ),
    "dice_trade": (
        "A fall would trade one of your cards for an assist that scores more, and this throw brings you down {risk}% of the time.",
        "倒れてカード1枚をアシストに替えると、得点が増えます（この振り方なら{risk}%で倒れます）。",
    ),
    "dice_place": (
        "This lifts your chance of first or second place to {then}%, which is worth the {risk}% risk of falling.",
        "2位以内の見込みが{then}%に上がり、{risk}%で倒れる危険に見合います。",
    ),
    "dice_place_safe": (
        "This lifts your chance of first or second place to {then}%, and cannot bring you down.",
        "2位以内の見込みが{then}%に上がり、この振り方で倒れることはありません。",
    ),
    "dice_improve": (
        "What the throw may gain is worth the {risk}% risk of falling.",
        "{risk}%で倒れる危険はありますが、見返りのほうが大きい場面です。",
    ),
    "dice_covered": (
        "Your Stand covers this throw, so it can do you no damage.",
        "スタンドのカードが守ってくれるので、この振り方ならダメージを受けません。",
    ),
    "dice_last": (
        "This throw cannot bring you down, and its damage is cleared after this incident.",
        "この振り方で倒れることはなく、ダメージもこの事件の後で回復します。",
    ),
    "dice_wound": (
        "This throw cannot bring you down, and its damage would help you to fall later this season, when that pays.",
        "この振り方で倒れることはなく、ダメージを受けておけば、このシーズン中に狙って倒れやすくなります。",
    ),
    "dice_safe": (
        "This throw cannot bring you down, and it promises more than passing.",
        "この振り方で倒れることはなく、パスより見込みがあります。",
    ),
    "dice_to_fall": (
        "The plan is to fall on this incident, and both dice give the best chance of it.",
        "この事件で倒れる作戦です。両方振るのが最も確実です。",
    ),
    "pass_to_last": (
        "The plan is to fall later, so no risk is taken now.",
        "後で倒れる作戦なので、今は危険を冒しません。",
    ),
    "low_to_fall": (
        "The plan is to fall on incident 5, so the lowest card goes there to keep the right to challenge.",
        "事件5で倒れる作戦なので、最も弱いカードを置いてチャレンジの権利を残します。",
    ),
    "scripted": (
        "This bot follows a fixed style.",
        "このボットは決められた方針どおりに動きます。",
    ),
    "take_better": (
        "Taking {card} and leaving {other} does at least as much for you as the other way round.",
        "{other}より{card}を取るほうが得か、少なくとも互角です。",
    ),
    "take_escapes": (
        "{other} would escape from you, as your Stand lacks that suit, so take {card}.",
        "スタンドに同じスートがなく{other}には逃げられるので、{card}を取ります。",
    ),
    "take_bigger": (
        "{card} shows at least as many points as the other card.",
        "{card}の得点は、もう1枚に劣りません。",
    ),
    "discard_only": (
        "{card} is your only unset card.",
        "未セットのカードは{card}だけです。",
    ),
    "discard_escapes": (
        "{card} would escape at the mastermind check anyway.",
        "{card}は、持っていても黒幕処理で逃走します。",
    ),
    "discard_least": (
        "Of your unset cards, {card} is the one you will miss least.",
        "未セットのカードのうち、手放してもいちばん惜しくないのは{card}です。",
    ),
    "coop_set": (
        "With everything in Coop your set bonus stands at {bonus}.",
        "すべてコープに置くと、セットボーナスは{bonus}点になります。",
    ),
    "coop_all": (
        "In Coop these cards can still grow into a set, which promises more than cover.",
        "コープに置けばセットに育つ可能性があり、スタンドで守りを固めるより有望です。",
    ),
    "style_plain": (
        "No other way to set these cards promises more.",
        "ほかの振り分け方をしても、これより得にはなりません。",
    ),
    "stand_mastermind": (
        "With {cards} in Stand you have cover, and can arrest {mastermind}, who may still turn up.",
        "{cards}をスタンドに置けばダメージを防げるうえ、今後出てくるかもしれない{mastermind}も逮捕できます。",
    ),
    "stand_some": (
        "In Stand, {cards} will give cover for challenges; the rest goes to Coop for sets.",
        "{cards}はスタンドでチャレンジの守りに使い、残りはコープでセットを狙います。",
    ),
    "stand_all": (
        "In Stand, {cards} will give cover for challenges.",
        "{cards}をスタンドに置き、チャレンジの守りに使います。",
    ),
    "stand_instead": (
        "Stand promises more than Coop for {cards}.",
        "{cards}は、コープよりスタンドに置くほうが有望です。",
    ),
    "coop_instead": (
        "Coop promises more than Stand for {cards}.",
        "{cards}は、スタンドよりコープに置くほうが有望です。",
    ),
    "style_instead": (
        "It promises more to have {to_stand} in Stand and {to_coop} in Coop than the other way round.",
        "{to_stand}をスタンドに、{to_coop}をコープに置くほうが、その逆より有望です。",
    ),
    "others_may_throw": (
        "{reason} Later throws may still overtake you.",
        "{reason}ただし、後の人のダイスで抜かれることもあります。",
    ),
    "dice_fall": (
        "You do better here by falling than by coming through unhurt, and this throw brings you down {risk}% of the time.",
        "ここは無傷で終えるより倒れたほうが得です（この振り方なら{risk}%で倒れます）。",
    ),
    "dice_safer": (
        "The risk of falling is {risk}%, not {other_risk}%. Here that matters more than the chance of a place.",
        "倒れる確率が{other_risk}%から{risk}%に下がります。ここは順位より安全が大事な場面です。",
    ),
    "dice_safer_for_nothing": (
        "The risk of falling is {risk}%, not {other_risk}%, and as things stand you are first or second no less often.",
        "倒れる確率が{other_risk}%から{risk}%に下がり、今の状況なら2位以内に入る見込みも下がりません。",
    ),
    "dice_places_more": (
        "This makes you first or second {then}% of the time, not {now}%.",
        "2位以内の見込みが{now}%から{then}%に上がります。",
    ),
    "dice_wins_more": (
        "This makes you first {then}% of the time, not {now}%.",
        "1位の見込みが{now}%から{then}%に上がります。",
    ),
    "dice_less_damage": (
        "The risk of damage is {then}%, not {now}%. Damage makes this season’s later throws more dangerous.",
        "ダメージを受ける確率が{now}%から{then}%に下がります。ダメージが残ると、このシーズンの後のチャレンジが危険になります。",
    ),
    "dice_on_balance": (
        "With the prizes, the damage and the scores weighed together, this leaves the best chance.",
        "獲得できるカード、ダメージ、得点差を合わせて考えると、これがいちばん有望です。",
    ),
    "fault_and_gain": (
        "{fault} {gain}",
        "{fault}{gain}",
    ),
    "hero_clashes": (
        "Your Hero Time runs into a rival’s on incident {incident}, so neither is the lone hero.",
        "事件{incident}には相手のヒーロータイムがあり、バッティングしてしまいます。",
    ),
    "chased_escaper": (
        "Your {played} on incident {incident} goes after a mastermind who would escape.",
        "事件{incident}に{played}を置いて黒幕を取っても、逃走されてしまいます。",
    ),
    "wasted_on_hero": (
        "Your {played} is wasted on incident {incident}, where your Hero Time is sure to win.",
        "事件{incident}はヒーロータイムで1位が確定なので、{played}は無駄になります。",
    ),
    "wasted_ahead": (
        "Your {played} is more than incident {incident} needs: before any dice, the {better} already gives you the most power.",
        "事件{incident}は{better}でも捜査力がトップになる（ダイス前）ので、{played}はもったいない使い方です。",
    ),
    "wasted_behind": (
        "Your {played} is too little for incident {incident}, where two rivals are sure to start with more power.",
        "事件{incident}は{played}を置いても、ダイスを振る前の捜査力で相手2人を必ず下回ります。",
    ),
    "goes_for_set": (
        "Your {better} belongs on incident {incident}, where {card} completes a set for {points} more points.",
        "{better}は事件{incident}へ。{card}を取ればセットが完成し、{points}点増えます。",
    ),
    "goes_for_arrest": (
        "Your {better} belongs on incident {incident}, where you can arrest the mastermind, {card}.",
        "{better}は事件{incident}へ。黒幕（{card}）を逮捕できます。",
    ),
    "hero_is_alone": (
        "On incident {incident} no rival can play Hero Time, so yours is sure to win there.",
        "事件{incident}には誰もヒーロータイムを置けないので、置けば1位が確定します。",
    ),
    "loses_tie": (
        "On incident {incident} a rival can match your power of {power}, and his higher first card wins that tie, so send the {better}.",
        "事件{incident}は捜査力{power}で並ばれると、1枚目の差で負けます。{better}を置きましょう。",
    ),
    "places_more": (
        "Your {better} belongs on incident {incident}: without dice, your chance of a prize there goes from about {now}% to {then}%.",
        "{better}を事件{incident}に置くと、ダイスなしで2位以内に入る見込みが約{now}%から{then}%に上がります。",
    ),
    "wins_more": (
        "Your {better} belongs on incident {incident}: without dice, your chance of 1st there goes from about {now}% to {then}%.",
        "{better}を事件{incident}に置くと、ダイスなしで1位になる見込みが約{now}%から{then}%に上がります。",
    ),
    "richer": (
        "Your {better} belongs on incident {incident}, where 1st place is worth {points} to you, against {fewer} on incident {other}.",
        "{better}は事件{incident}へ。1位の価値が{points}点あります（事件{other}は{fewer}点）。",
    ),
    "hero_shown_early": (
        "Keep Hero Time for your second cards. As a first card it is seen, and a rival can answer it with his own.",
        "ヒーロータイムは2枚目に残しましょう。1枚目に置くと相手に見られ、バッティングを狙われます。",
    ),
    "show_more": (
        "Send more hours with your first cards, {shown} in all instead of {played}, because the higher first card wins a tie.",
        "捜査力が並ぶと1枚目の大きいほうが勝つので、1枚目には合計{played}時間ではなく{shown}時間をかけましょう。",
    ),
    "keep_more": (
        "Hold back more hours. With {kept} in hand, you can send them once you have seen the rivals’ first cards.",
        "時間をもっと手元に残しましょう。{kept}があれば、相手の1枚目を見てから使い道を決められます。",
    ),
    "dice_have_cover": (
        "The {better} will do on incident {incident}, where your cover makes it safer to catch up with dice.",
        "事件{incident}はダメージ軽減があり、ダイスで追い上げやすいので、{better}で十分です。",
    ),
    "dice_fail_later": (
        "Your {better} belongs on incident {incident}, because dice fail more often there than on incident {other}.",
        "事件{incident}は事件{other}よりダイスが失敗しやすいので、{better}はこちらに置きます。",
    ),
    "on_balance": (
        "No one thing decides it, but over the whole season the coach expects more with {better} than with {played} on incident {incident}.",
        "これという決め手はありませんが、シーズン全体で見ると、事件{incident}には{played}より{better}を置くほうが有望です。",
    ),
    "low_on_last": (
        "The {better} will do on incident {incident}. With less power you are more often allowed to throw, and a fall there costs you no later incident.",
        "事件{incident}は{better}で十分です。捜査力が低いほどチャレンジしやすく、最後の事件なら倒れても欠場せずに済みます。",
    ),
    "coop_scores_more": (
        "With {cards} in Coop, your sets score {points} more {points:point|points} at once.",
        "{cards}をコープに置けば、セットボーナスがすぐに{points}点増えます。",
    ),
    "stand_arrests": (
        "With {card} in Stand you can arrest the mastermind {mastermind}, who may still turn up.",
        "{card}をスタンドに置けば、今後出てくるかもしれない黒幕（{mastermind}）を逮捕できます。",
    ),
    "stand_covers": (
        "In Stand, {card} gives you more cover, so dice are safer on incidents of its suit.",
        "{card}をスタンドに置けば、同じスートの事件でダメージを軽減でき、ダイスを振りやすくなります。",
    ),
    "coop_keeps_chance": (
        "Only in Coop can {cards} become part of a set later, and that is worth more here than cover.",
        "{cards}は、コープに置かないと今後セットに使えません。ここはダメージ軽減よりセットのほうが有望です。",
    ),
}
