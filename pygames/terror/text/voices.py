from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "scotch_hero_1": (
        "Stand back. This one’s mine.",
        "下がってろ。ここは俺のヤマだ。",
    ),
    "scotch_hero_2": (
        "I work better alone.",
        "一人のほうが、仕事は早い。",
    ),
    "scotch_hero_3": (
        "Hold my coat.",
        "コートを預かってくれ。",
    ),
    "scotch_clash_1": (
        "One leading man is plenty.",
        "主役は一人で足りてるんだがな。",
    ),
    "scotch_clash_2": (
        "You again. Naturally.",
        "またお前か。やれやれ。",
    ),
    "scotch_clash_3": (
        "Somebody read my mind.",
        "どうやら読まれていたか。",
    ),
    "scotch_win_1": (
        "Neat. No ice.",
        "ストレートで片づいたな。",
    ),
    "scotch_win_2": (
        "Just legwork, kid.",
        "足で稼いだだけさ。",
    ),
    "scotch_win_3": (
        "File it. I need a drink.",
        "報告書は頼む。一杯やってくる。",
    ),
    "scotch_lead_1": (
        "Luck is only patience in a hat.",
        "ツキってのは、待つ者に来る。",
    ),
    "scotch_lead_2": (
        "Never count out an old hand.",
        "年寄りを甘く見るなよ。",
    ),
    "scotch_lead_3": (
        "Time I made an effort.",
        "そろそろ本気を出すか。",
    ),
    "scotch_hurt_1": (
        "That was my good suit.",
        "一張羅が台なしだ。",
    ),
    "scotch_hurt_2": (
        "I’ve had worse hangovers.",
        "二日酔いよりはましさ。",
    ),
    "scotch_hurt_3": (
        "My knees will remember that.",
        "歳は取りたくないもんだ。",
    ),
    "scotch_escape_1": (
        "Run. I know where you drink.",
        "せいぜい逃げな。行きつけは割れてる。",
    ),
    "scotch_escape_2": (
        "Only the smoke was left.",
        "残っていたのは吸い殻だけか。",
    ),
    "scotch_escape_3": (
        "That was my last round, too.",
        "最後の一杯を逃したか。",
    ),
    "scotch_arrest_1": (
        "Last orders, friend.",
        "悪いが、もう看板だ。",
    ),
    "scotch_arrest_2": (
        "Twenty years I waited for this.",
        "この日を二十年待った。",
    ),
    "scotch_casualty_1": (
        "Keep my seat warm.",
        "俺の席は、空けといてくれ。",
    ),
    "scotch_martyr_1": (
        "Shame. I left the bottle half full.",
        "ボトルが……まだ半分、残ってたな。",
    ),
    "scotch_victory_1": (
        "Case closed. First round’s on me.",
        "一件落着。今夜は俺のおごりだ。",
    ),
    "wolf_hero_1": (
        "I smell blood. Follow me!",
        "獲物の臭いだ、逃がさねえ！",
    ),
    "wolf_hero_2": (
        "Out of my way!",
        "どけどけぇっ！",
    ),
    "wolf_hero_3": (
        "Backup? Never heard of it.",
        "応援なんざ待ってられるか！",
    ),
    "wolf_clash_1": (
        "Hey! That’s my prey!",
        "おい、そいつは俺の獲物だ！",
    ),
    "wolf_clash_2": (
        "Get your own door to kick!",
        "蹴破るドアは他で探しな！",
    ),
    "wolf_clash_3": (
        "Quit following me!",
        "ついて来るんじゃねえ！",
    ),
    "wolf_win_1": (
        "Once I bite, I hold on.",
        "食いついたら離さねえ。",
    ),
    "wolf_win_2": (
        "Smelled it a mile off.",
        "最初から臭ってたぜ。",
    ),
    "wolf_win_3": (
        "Still hungry.",
        "まだ食い足りねえな。",
    ),
    "wolf_lead_1": (
        "Too slow, all of you!",
        "遅えんだよ、どいつもこいつも！",
    ),
    "wolf_lead_2": (
        "Hear me howl!",
        "吠えるぜ、俺は！",
    ),
    "wolf_lead_3": (
        "Brakes are for buses.",
        "ブレーキなんざ付いてねえ！",
    ),
    "wolf_hurt_1": (
        "Just a scratch!",
        "こんなもん、かすり傷だ！",
    ),
    "wolf_hurt_2": (
        "Now I’m angry.",
        "……頭に来たぜ。",
    ),
    "wolf_hurt_3": (
        "Is that all you’ve got?",
        "それで終わりかよ！",
    ),
    "wolf_escape_1": (
        "I have your scent now!",
        "臭いは覚えたからな！",
    ),
    "wolf_escape_2": (
        "Come back and fight!",
        "逃げんな、勝負しろ！",
    ),
    "wolf_escape_3": (
        "Not now! Not this close!",
        "ちくしょう、あと一歩だったのに！",
    ),
    "wolf_arrest_1": (
        "Nowhere left to run.",
        "もう逃げ場はねえぞ。",
    ),
    "wolf_arrest_2": (
        "Got you by the throat.",
        "喉笛、もらったぜ。",
    ),
    "wolf_casualty_1": (
        "Let go! I can still run!",
        "離せ！まだ走れる！",
    ),
    "wolf_martyr_1": (
        "Heh. What a fine moon.",
        "へっ……いい月じゃねえか。",
    ),
    "wolf_victory_1": (
        "Who leads the pack now?",
        "群れの頭は、この俺だ！",
    ),
    "hibachi_hero_1": (
        "Lights, please! I’m on.",
        "照明さん、俺を照らして！",
    ),
    "hibachi_hero_2": (
        "Time to turn up the heat.",
        "さあ、火をつけようか。",
    ),
    "hibachi_hero_3": (
        "Get my good side.",
        "撮るなら左から頼むよ。",
    ),
    "hibachi_clash_1": (
        "You’re standing in my light.",
        "ちょっと、俺の見せ場だよ？",
    ),
    "hibachi_clash_2": (
        "I don’t do duets.",
        "デュエットはお断りだね。",
    ),
    "hibachi_clash_3": (
        "Who wrote this script?",
        "台本と違うじゃないか！",
    ),
    "hibachi_win_1": (
        "Hot off the grill.",
        "焼きたて、いただき。",
    ),
    "hibachi_win_2": (
        "I only take the best.",
        "上物しか取らない主義でね。",
    ),
    "hibachi_win_3": (
        "And not a hair out of place.",
        "髪型ひとつ崩れてない。",
    ),
    "hibachi_lead_1": (
        "Now we’re cooking!",
        "燃えてきたねえ！",
    ),
    "hibachi_lead_2": (
        "The dice adore me.",
        "ダイスも俺に惚れたかな。",
    ),
    "hibachi_lead_3": (
        "Save the applause.",
        "拍手はあとでいいよ。",
    ),
    "hibachi_hurt_1": (
        "Not the face!",
        "顔はやめてくれ！",
    ),
    "hibachi_hurt_2": (
        "Ow. Hot, hot, hot.",
        "あちちっ、火傷した。",
    ),
    "hibachi_hurt_3": (
        "These shades were imported!",
        "このサングラス、舶来だぞ！",
    ),
    "hibachi_escape_1": (
        "Stood up. Me!",
        "この俺が、振られた？",
    ),
    "hibachi_escape_2": (
        "Left before dessert. Rude.",
        "デザートの前に帰るとはね。",
    ),
    "hibachi_escape_3": (
        "Not even a goodbye?",
        "さよならも言わずに行くのかい。",
    ),
    "hibachi_arrest_1": (
        "These bracelets suit you.",
        "そのブレスレット、似合うよ。",
    ),
    "hibachi_arrest_2": (
        "Smile for the cameras.",
        "ほら、カメラに笑って。",
    ),
    "hibachi_casualty_1": (
        "Find me a room with a view.",
        "病室は、眺めのいい所で頼む。",
    ),
    "hibachi_martyr_1": (
        "Tell them I burned bright.",
        "派手に燃えたって……伝えてよ。",
    ),
    "hibachi_victory_1": (
        "Front page. Where else?",
        "一面トップ。当然だろ？",
    ),
    "lloyd_hero_1": (
        "Exactly as calculated.",
        "計算どおりです。",
    ),
    "lloyd_hero_2": (
        "Allow me to explain.",
        "では、ご説明しましょう。",
    ),
    "lloyd_hero_3": (
        "There was only ever one answer.",
        "答えは最初から一つでした。",
    ),
    "lloyd_clash_1": (
        "A variable I overlooked.",
        "これは想定外の変数ですね。",
    ),
    "lloyd_clash_2": (
        "We reached the same conclusion.",
        "同じ結論に至るとは。",
    ),
    "lloyd_clash_3": (
        "How very inefficient.",
        "実に非効率的です。",
    ),
    "lloyd_win_1": (
        "It was all in the files.",
        "すべて資料に書いてありました。",
    ),
    "lloyd_win_2": (
        "That concludes the proof.",
        "以上、証明終わり。",
    ),
    "lloyd_win_3": (
        "Evidence never lies.",
        "証拠は嘘をつきません。",
    ),
    "lloyd_lead_1": (
        "A justified risk.",
        "合理的な賭けでした。",
    ),
    "lloyd_lead_2": (
        "Probability is on my side.",
        "確率は私の味方です。",
    ),
    "lloyd_lead_3": (
        "Please revise your figures.",
        "数字の訂正をお願いします。",
    ),
    "lloyd_hurt_1": (
        "Within the margin of error.",
        "誤差の範囲内です。",
    ),
    "lloyd_hurt_2": (
        "My glasses. Where are my glasses?",
        "眼鏡、眼鏡はどこです？",
    ),
    "lloyd_hurt_3": (
        "I shall be noting this.",
        "この件は記録しておきます。",
    ),
    "lloyd_escape_1": (
        "Insufficient evidence. For now.",
        "証拠不十分。今のところは。",
    ),
    "lloyd_escape_2": (
        "One page was missing.",
        "調書が一枚、足りなかったか。",
    ),
    "lloyd_escape_3": (
        "This file stays open.",
        "この件は、継続捜査とします。",
    ),
    "lloyd_arrest_1": (
        "Your alibi is a minute short.",
        "アリバイが一分、足りませんね。",
    ),
    "lloyd_arrest_2": (
        "Checkmate.",
        "詰みです。",
    ),
    "lloyd_casualty_1": (
        "Bring the files to my bedside.",
        "資料は病室に届けてください。",
    ),
    "lloyd_martyr_1": (
        "The rest is in my notebook.",
        "続きは……手帳に、あります。",
    ),
    "lloyd_victory_1": (
        "The outcome was never in doubt.",
        "結論は、初めから出ていました。",
    ),
    "dokaben_hero_1": (
        "Leave it to me, boss!",
        "ここは自分に任せるッス！",
    ),
    "dokaben_hero_2": (
        "Coming through the wall!",
        "壁ごと行くッスよ！",
    ),
    "dokaben_hero_3": (
        "Lunch is over. My turn.",
        "腹ごしらえ完了。出番ッス！",
    ),
    "dokaben_clash_1": (
        "Oops. After you. No, after me.",
        "あっ、どうぞ。いや、自分が！",
    ),
    "dokaben_clash_2": (
        "We won’t both fit through.",
        "二人は通れないッスよ！",
    ),
    "dokaben_clash_3": (
        "Sorry, didn’t see you there.",
        "すんません、見えてなくて。",
    ),
    "dokaben_win_1": (
        "Extra rice tonight!",
        "今日は飯がうまいッス！",
    ),
    "dokaben_win_2": (
        "Slow and steady.",
        "地道がいちばんッス。",
    ),
    "dokaben_win_3": (
        "Mum will be so proud.",
        "母ちゃん、やったよ！",
    ),
    "dokaben_lead_1": (
        "Heave-ho!",
        "どすこーい！",
    ),
    "dokaben_lead_2": (
        "Never skip breakfast.",
        "朝飯三杯の力ッス！",
    ),
    "dokaben_lead_3": (
        "Once I roll, I don’t stop.",
        "走り出したら止まらないッス！",
    ),
    "dokaben_hurt_1": (
        "Did something hit me?",
        "今、何か当たったッスか？",
    ),
    "dokaben_hurt_2": (
        "My lunchbox took most of it.",
        "弁当箱のおかげで助かった……。",
    ),
    "dokaben_hurt_3": (
        "I’m built for this.",
        "頑丈だけが取り柄ッス。",
    ),
    "dokaben_escape_1": (
        "Wait! I’m no runner!",
        "待てー！走るのは苦手ッス！",
    ),
    "dokaben_escape_2": (
        "That alley was too narrow.",
        "路地が狭すぎたッス……。",
    ),
    "dokaben_escape_3": (
        "Safe by a step. No fair!",
        "間一髪でセーフなんて、ずるいッス！",
    ),
    "dokaben_arrest_1": (
        "Eat up. Then tell me everything.",
        "カツ丼食ったら、話してほしいッス。",
    ),
    "dokaben_arrest_2": (
        "I’ll just sit on you.",
        "観念するまで乗ってるッスよ。",
    ),
    "dokaben_casualty_1": (
        "Do hospitals do large portions?",
        "病院って、大盛りできるッスか？",
    ),
    "dokaben_martyr_1": (
        "Is everyone safe? Good.",
        "みんな、無事ッスか……よかった。",
    ),
    "dokaben_victory_1": (
        "Dinner for the whole squad!",
        "みんなで焼肉、行くッス！",
    ),
    "bluffer_first_cards_1": (
        "Oh, don’t mind little me.",
        "お構いなく。ただの通りすがり……",
    ),
    "bluffer_first_cards_2": (
        "Such a poor hand. What a pity.",
        "いやはや、今回はお手上げかな。",
    ),
    "bluffer_reveal_1": (
        "Oh, did I forget to mention that one?",
        "おっと、言い忘れていたかな？",
    ),
    "bluffer_reveal_2": (
        "Now how did that get up my sleeve?",
        "おや、袖からこんなものが。",
    ),
    "bluffer_reveal_3": (
        "Never judge a file by its cover.",
        "能ある鷹は、なんとやら。",
    ),
    "bluffer_casualty_1": (
        "No, really. This time it’s real.",
        "いや、今度のは芝居じゃなくて……",
    ),
    "show_off_first_cards_1": (
        "Take a good look, everybody!",
        "さあさあ、とくとご覧あれ！",
    ),
    "show_off_first_cards_2": (
        "Has somebody called the press?",
        "記者はもう呼んであるかな？",
    ),
    "show_off_reveal_1": (
        "The entrance is what they remember.",
        "肝心なのは、登場シーン！",
    ),
    "show_off_reveal_2": (
        "Behind it? Who ever looks behind?",
        "裏側？そこは映さない約束で。",
    ),
    "show_off_reveal_3": (
        "The best part was on the poster.",
        "見せ場は予告編で全部出した！",
    ),
    "show_off_casualty_1": (
        "Not the face! Is the camera rolling?",
        "顔だけは……！今の、撮れた？",
    ),
    "gambler_first_cards_1": (
        "When do we get to the dice?",
        "カードはもういい。ダイスはまだか！",
    ),
    "gambler_first_cards_2": (
        "My palm itches. A good sign!",
        "腕が鳴る……今夜はツイてる。",
    ),
    "gambler_throw_1": (
        "Don’t tell me the odds!",
        "確率なんて、聞きたくもない！",
    ),
    "gambler_throw_2": (
        "Come on, Lady Luck. Just once more!",
        "女神さま、もう一度だけ！",
    ),
    "gambler_throw_3": (
        "All or nothing!",
        "のるか、そるか！",
    ),
    "gambler_casualty_1": (
        "The next one would have come up.",
        "次こそ、出るはずだったのに……",
    ),
    "gambler_martyr_1": (
        "So the house wins in the end.",
        "最後は……胴元の総取りか。",
    ),
    "worrier_first_cards_1": (
        "Has everybody got a vest on?",
        "防弾チョッキ、全員着た？",
    ),
    "worrier_first_cards_2": (
        "I don’t like the look of this.",
        "どうも、いやな予感が……",
    ),
    "worrier_pass_1": (
        "Let’s wait for backup.",
        "ここは応援を待とう、応援を。",
    ),
    "worrier_pass_2": (
        "After you. No, I insist.",
        "どうぞどうぞ、お先に。",
    ),
    "worrier_pass_3": (
        "Somebody has to watch the car.",
        "車の見張りも、大事な仕事……",
    ),
    "worrier_throw_1": (
        "I checked three times. Here goes.",
        "三回確かめた。よ、よし……！",
    ),
    "worrier_throw_2": (
        "Just this once. I can’t look.",
        "今回だけ……見ていられない！",
    ),
    "worrier_casualty_1": (
        "I knew it. I said so, didn’t I?",
        "ほら、だから言ったのに……",
    ),
    "worrier_martyr_1": (
        "Did I… leave the gas on?",
        "ガスの元栓……閉めたっけ……",
    ),
    "glory_seeker_first_cards_1": (
        "This case will make me a legend.",
        "この事件、伝説にしてみせる。",
    ),
    "glory_seeker_first_cards_2": (
        "A fine sunset. Maybe my last.",
        "いい夕日だ……これで見納めか。",
    ),
    "glory_seeker_reveal_1": (
        "I am saving nothing for tomorrow.",
        "明日のぶんなど、残さない。",
    ),
    "glory_seeker_reveal_2": (
        "Burn bright, and burn early.",
        "太く短く。最初から全力で！",
    ),
    "glory_seeker_throw_1": (
        "Go on without me. I’ll hold them here!",
        "ここは任せて、先へ！",
    ),
    "glory_seeker_throw_2": (
        "If I don’t come back, feed my cat.",
        "戻らなかったら、猫をよろしく。",
    ),
    "glory_seeker_throw_3": (
        "Cue the theme music.",
        "さあ、テーマ曲を流して！",
    ),
    "glory_seeker_casualty_1": (
        "Not yet. My big scene is still to come.",
        "なんの……見せ場はこれから。",
    ),
    "glory_seeker_martyr_1": (
        "Yes. Just as I always pictured it.",
        "ああ……夢に見た、最終回……",
    ),
}
