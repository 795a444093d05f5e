from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "story_1": (
        "A diver has drowned in bed, and an operator at her switchboard. The police blame their hearts. Widow Pell, whose drowned husband’s chair is still wet, knows better. She puts four dollars on my desk.",
        "潜水夫が寝床で、電話交換手が交換台で溺れ死んだ。警察は心臓発作だという。だがペル未亡人は信じない。海で死んだ夫の椅子が、今も乾かないのだ。彼女は私の机に四ドルを置いた。",
    ),
    "tip_1": (
        "A case closes with five different types. The piece that you keep does not count, so you need five types besides it.",
        "事件は、手がかりが5種類そろうと解決できます。全体像に移すピースは数に入らないので、ピースのほかに5種類必要です。",
    ),
    "sequel_1": (
        "Both lived within earshot of St. Brendan’s. The operator’s log ends: “Midnight. Church bell. Heard thirteen.”",
        "二人とも、聖ブレンダン教会の鐘が聞こえる所に住んでいた。電話交換手の日誌は、こう終わっている。「零時。教会の鐘。十三回鳴る」",
    ),
    "story_2": (
        "A soprano and a professor are next. Both had climbed the belfry, she to hear the new bell and he to read it. Now its door is locked. I bring old Pruitt, who spent thirty years making locks and five in prison for knowing them too well.",
        "次は歌姫と老教授だった。一人は新しい鐘を聴きに、一人はその銘文を読みに、鐘楼へ登っていた。その扉に、今は錠がかかっている。私はプルイット老人を連れ出した。錠を作って三十年、錠に詳しすぎて服役五年の男だ。",
    ),
    "tip_2": (
        "Put both pieces in the same case before you close it. One key opens every lock that comes after it in that case.",
        "ピースを2枚とも同じ事件に置いてから解決しましょう。鍵が1本あれば、その事件には錠付きの手がかりを何枚でも置けます。",
    ),
    "sequel_2": (
        "The bell is green, and wet, and warm. It came off the reef in May.",
        "鐘は緑青に覆われ、濡れていて、温かかった。五月に岩礁から引き揚げたものだという。",
    ),
    "story_3": (
        "A clockmaker is found among his stopped clocks. I lay his time of death and the soprano’s beside the almanac: each was high water, to the minute. Captain Orrin, whose boat raised the bell, has not been seen today. The next tide is in six hours.",
        "止まった時計に囲まれて、時計職人が死んでいた。彼と歌姫の死亡時刻を潮見表と並べると、一分の狂いもなく満潮だ。鐘を引き揚げた船のオリン船長が、今日は姿を見せない。次の満潮まで、あと六時間。",
    ),
    "tip_3": (
        "Play the clues that show a clock, or take them into your hand. A clock costs time only when you discard it.",
        "時計マークの手がかりは、事件に置くか手札に取りましょう。時間が進むのは、捨てたときだけです。",
    ),
    "sequel_3": (
        "I reach the captain’s house in time to hold his head above the carpet. He lives.",
        "船長の家に駆け込み、絨毯の上で溺れる彼の頭を抱え上げた。彼は助かった。",
    ),
    "story_4": (
        "The sexton has drowned at the top of his own belfry. Captain Orrin will talk only in the sanitarium, where the walls are thick. Hearing the bell does no harm, he says. The sexton counted it, and so did the operator. Then he asks how many strokes I heard last night.",
        "鐘つき番が、鐘楼のてっぺんで溺れ死んだ。オリン船長は、壁の厚い療養所でなら話すという。鐘は聞くだけなら害はない。鐘つき番も電話交換手も、数えたから死んだのだ、と。それから彼は尋ねた。ゆうべ、あんたはいくつ聞いた？",
    ),
    "tip_4": (
        "Look at the risk of madness before you play a piece. Save any clue that takes madness back until you have some.",
        "ピースを置く前に、狂気が増える確率を確かめましょう。狂気を減らせる手がかりは、狂気がたまるまで取っておきます。",
    ),
    "sequel_4": (
        "I tell him that I lost count. It is my first lie in this business, and I tell it to myself too.",
        "数えそこねた、と私は答えた。この一件で最初の嘘だった。自分にも同じ嘘をついた。",
    ),
    "story_5": (
        "The graves of the professor and the soprano were dug a week before they died. Whoever ordered them wrote it in the parish ledger, which lies in the vestry, behind three doors. Pruitt will not set foot there. His pipe has gone out, and he has not noticed.",
        "老教授と歌姫の墓穴は、二人が死ぬ一週間前に掘られていた。注文した者の記録は教区の台帳にある。聖具室の、三枚の扉の奥だ。プルイットは、あそこにだけは入らないと言う。パイプの火が消えたことにも気づいていない。",
    ),
    "tip_5": (
        "Play a key early, because no expert will open a lock for you. Keep room in your hand for a piece that comes too soon.",
        "錠を開けてくれる専門家がいないので、早めに鍵を置きましょう。すぐには置けないピースのために、手札も空けておきます。",
    ),
    "sequel_5": (
        "The ledger lists those who are to die. Pruitt’s name is there, in a hand a century old.",
        "台帳には、これから死ぬ者の名が並んでいた。百年前の筆跡で、プルイットの名もあった。",
    ),
    "story_6": (
        "On Sunday the coroner releases four of the dead: the diver, the clockmaker, the soprano and the operator. Each coffin takes eight men to lift, and drips. At each graveside stands the same stranger, turning the crank of a camera.",
        "日曜、検視官が四人の遺体を返した。潜水夫、時計職人、歌姫、電話交換手。どの棺も八人がかりの重さで、水が滴っていた。どの墓のそばにも同じよそ者がいて、撮影機のクランクを回していた。",
    ),
    "tip_6": (
        "You need not close every case. Build up one of them, and play spare clues with clocks on the others.",
        "すべての事件を解決する必要はありません。本命の事件を1つ育て、余った時計マークの手がかりはほかの事件に置きましょう。",
    ),
    "sequel_6": (
        "The cameraman says that it is for the newsreel. He has a second machine, with a horn.",
        "ニュース映画用ですよ、と男は言った。ラッパのついた機械を、もう一台持っていた。",
    ),
    "story_7": (
        "Sergeant Doyle has been told to find nothing, and to see that I do the same. He takes my licence, my torch, and my notes on the professor and the soprano. He leaves me my hat, and in its band a note: “Ask who paid for the bell.”",
        "ドイル巡査部長は、何も見つけるな、あの探偵にも見つけさせるな、と命じられていた。免許も懐中電灯も、老教授と歌姫のことを書いた手帳も取り上げられた。返された帽子に、紙切れが挟んであった。「鐘に金を出した奴を当たれ」",
    ),
    "tip_7": (
        "You can hold little, so look at the leads that are coming. Plan lets you try them out before you move.",
        "手札をあまり持てないので、列の先をよく見ましょう。「計画」を使うと、動く前に手順を試せます。",
    ),
    "sequel_7": (
        "The salvage was paid for by Deacon Thrale, in gold of a pale and unfamiliar colour.",
        "引き揚げの費用を出したのはスレイル助祭だった。見たことのない、淡い色の黄金で。",
    ),
    "story_8": (
        "The professor’s last call was to Thrale, and the operator listened in. Neither saw the morning. Under Thrale’s house I find a passage with a door every ten paces. His keys are grown, not cut. Each turns once, and crumbles in the lock like a biscuit.",
        "老教授が最後に電話をかけた相手はスレイルで、電話交換手はそれを聞いていた。二人とも朝を迎えなかった。スレイルの家の地下には、十歩ごとに扉のある通路が延びている。鍵は削ったものではなく、育ったものだ。一度回すと、ビスケットのように崩れる。",
    ),
    "tip_8": (
        "Count a case’s keys before you play a lock on it. Some pieces bring a key of their own, which opens the next lock.",
        "錠のある手がかりを置く前に、その事件の鍵を数えましょう。鍵つきのピースを置けば、その鍵で次の錠を開けられます。",
    ),
    "sequel_8": (
        "The last door opens on a staircase. It goes down a good deal further than the river.",
        "最後の扉の先は階段だった。川底よりも、ずっと深くまで続いていた。",
    ),
    "story_9": (
        "The graves of the operator and the clockmaker are empty, and wet footprints lead to Thrale’s stairs. There is an older church beneath St. Brendan’s, and its pews are full. Pruitt pays out a rope behind me. Whatever I find, he says, I am to come back when he tugs.",
        "電話交換手と時計職人の墓は空になり、濡れた足跡がスレイルの階段へ続いていた。聖ブレンダン教会の下にはもっと古い教会があり、信徒席は埋まっている。背後でプルイットが命綱を繰り出す。何を見つけても、綱を引いたら戻ってこい、と彼は言った。",
    ),
    "tip_9": (
        "Give a case only the clues that it needs, and close it. Then start on the next, because long cases bring sanity checks.",
        "事件には必要な手がかりだけを置いて解決し、次の事件に移りましょう。長くなると正気度チェックが起きます。",
    ),
    "sequel_9": (
        "They were all facing up, and listening. The bell is not a summons. It is a count.",
        "会衆は皆、上を向いて耳を澄ましていた。あの鐘は呼んでいるのではない。数えているのだ。",
    ),
    "story_10": (
        "At night my telephone rings. It is the dead operator, who puts me through to the dead soprano, who is counting. When she has finished, something under the reef will get up. Pruitt and I climb the tower at eleven, with a hacksaw.",
        "夜、電話が鳴った。死んだ電話交換手が、死んだ歌姫につないだ。歌姫は数を数えている。数え終われば、岩礁の下の何かが起き上がる。十一時、私とプルイットは金鋸を持って塔に登った。",
    ),
    "tip_10": (
        "Do not count on seeing a discarded piece again, because few victims are left. The expert’s swap can fetch one back.",
        "犠牲者の山が少ないので、捨てたピースがもう一度めぐってくるとは限りません。専門家の交換なら、1枚取り戻せます。",
    ),
    "sequel_10": (
        "The clapper falls at a minute to twelve. Midnight passes in silence. Then, far off, somebody hums.",
        "十一時五十九分、鐘の舌が落ちた。真夜中は静かに過ぎた。やがて遠くで、誰かがハミングを始めた。",
    ),
    "story_11": (
        "For six weeks nobody drowns. Then December brings a fog, and in it the clockmaker and the professor, dead since October, are seen walking arm in arm. The bell is dumb; I have its tongue in my safe. So what are they following?",
        "六週間、誰も溺れなかった。十二月に霧が出ると、十月に死んだ時計職人と老教授が、腕を組んで歩く姿が見られた。鐘はもう鳴らない。舌は私の金庫の中だ。では、二人は何について行くのか。",
    ),
    "tip_11": (
        "You cannot see far ahead, so hold clues that fit many different edges.",
        "列の先があまり見えないので、いろいろな手がかりにつながるカードを手札に残しましょう。",
    ),
    "sequel_11": (
        "A child saw what they followed: twelve in hoods, humming, and a gap left for one more.",
        "二人の前を行くものを、子どもが見ていた。ハミングする頭巾が十二人。列には、もう一人ぶんの隙間があった。",
    ),
    "story_12": (
        "Thrale has started a choir. He auditions all comers, and asks for a single note, which he gives on a green tuning fork. It bears the mark of the drowned clockmaker, and I have only his file to go on.",
        "スレイルが聖歌隊を作った。希望者は誰でも試験を受けられ、課題はたった一音。その音を示す緑色の音叉には、溺れ死んだ時計職人の刻印があった。頼れるのは、彼の調書一冊だけだ。",
    ),
    "tip_12": (
        "With one case open, you have nowhere to put spare clues. It can pay to let time run out, because that opens a second case.",
        "事件が1つだけでは、余った手がかりの置き場がありません。あえて時間切れにして、事件を増やす手もあります。",
    ),
    "sequel_12": (
        "He cut the fork from the bell’s own rim. No one throat can hold its note, but Thrale thinks that thirteen might share the load.",
        "音叉は、あの鐘の縁から削り出されていた。一人の喉では耐えられない音でも、十三人で分け合えば歌える、と助祭は考えている。",
    ),
    "story_13": (
        "Pruitt’s shop is locked from the inside, and he is not in it. His pipe lies on the bench, beside an old photograph of a church outing. I know two of the faces from the morgue: the sexton and the soprano. The third has been cut out.",
        "プルイットの店は内側から施錠され、中に彼はいなかった。作業台には愛用のパイプと、教会の遠足の古い写真。二つの顔には安置所で見覚えがある。鐘つき番と歌姫だ。三つ目の顔は切り抜かれていた。",
    ),
    "tip_13": (
        "Hold on to the pieces that you need. No expert can fetch one back from the discard pile.",
        "必要なピースは手放さないようにしましょう。捨て札から取り戻してくれる専門家はいません。",
    ),
    "sequel_13": (
        "He sang bass at St. Brendan’s as a young man. That is why the ledger has him. The gap in the line was his.",
        "彼は若いころ、聖ブレンダン教会でバスを歌っていた。台帳に名があったわけだ。列の隙間は、彼のものだった。",
    ),
    "story_14": (
        "I am asking after Pruitt on the wharf when a black sedan asks after me. Dr. Ashby sets the arm. It was he who wrote “heart” for the soprano and the professor, and when I name them his hand shakes so that I tie the sling myself.",
        "波止場でプルイットの行方を尋ねていると、黒いセダンのほうが私を訪ねてきた。折れた腕を接いだアシュビー医師は、歌姫と老教授の死因を「心臓」と書いた男だ。二人の名を出すと手があまり震えるので、三角巾は自分で結んだ。",
    ),
    "tip_14": (
        "Your hand is small, so hold a piece only if you can see where it will go.",
        "手札が少ないので、ピースを抱えるのは、置く見込みがあるときだけにしましょう。",
    ),
    "sequel_14": (
        "Ashby has signed nineteen false certificates. He gives me the twentieth, dated next week.",
        "アシュビーは偽の死亡診断書を十九枚書いていた。彼は二十枚目を私に渡した。日付は来週だった。",
    ),
    "story_15": (
        "The choir goes carolling. It sings first at the clockmaker’s empty house, then at the operator’s, and each morning there is ice on the inside of the walls. Then it starts on the living, one door a night. I have until Twelfth Night.",
        "聖歌隊がキャロルを歌って町を回り始めた。最初は主のいない時計職人の家、次は電話交換手の家。翌朝、家は内側から凍りついていた。そして今度は、生きている者の戸口に毎晩一軒ずつ立つ。猶予は十二夜まで。",
    ),
    "tip_15": (
        "Play a clue with a clock wherever it fits, even if the case gains nothing. Discarding it would cost time.",
        "時計マークの手がかりは、得にならなくても、置ける事件に置きましょう。捨てると時間が進みます。",
    ),
    "sequel_15": (
        "At the convent they sing for an hour, and nothing happens. The nun at the door is deaf.",
        "修道院の前では一時間歌っても何も起きなかった。応対に出た修道女は、耳が聞こえなかったのだ。",
    ),
    "story_16": (
        "Sister Agnes has felt the bell through the soles of her feet since May, and has mapped where it was strongest. Her line runs through the clockmaker’s shop and the operator’s chair. She writes on her slate that every door on it will open once. She underlines “once”.",
        "修道女アグネスは五月から足の裏で鐘を感じ、響きの強い場所を地図にしていた。その線は、時計職人の店と電話交換手の席を通っている。彼女は石盤に書いた。線の上の扉は、どれも一度だけ開きます。「一度だけ」に下線が引かれた。",
    ),
    "tip_16": (
        "Play the pieces that bring a key first. Each of them then opens the lock of the next.",
        "鍵つきのピースから先に置きましょう。その鍵で、次のピースの錠を開けられます。",
    ),
    "sequel_16": (
        "Her map is a spiral. At its centre is the college library, and a book borrowed in my name.",
        "地図は渦巻きだった。中心にあるのは大学図書館と、私の名前で借り出された一冊の本。",
    ),
    "story_17": (
        "The book says that a hymn was torn into six parts in 1791, and given to six families who hated each other. The professor inherited one part and the soprano another, and Thrale came to both funerals. I must read all six to learn how it ends.",
        "その本によれば、一七九一年、ある聖歌が六つに裂かれ、憎み合う六つの家に預けられた。老教授と歌姫はその相続人で、スレイルはどちらの葬式にも来ていた。結末を知るには、六つすべてを読まねばならない。",
    ),
    "tip_17": (
        "You need every piece in the deck. Close a case only when you can keep all the pieces in it.",
        "デッキのピースがすべて必要です。事件は、中のピースを全部持ち出せるようになってから解決しましょう。",
    ),
    "sequel_17": (
        "The last bar has no notes, only a direction: “Return it whence it came, and do not count.”",
        "最後の小節に音符はなく、指示だけがあった。「来たところへ返せ。数えてはならない」",
    ),
    "story_18": (
        "The thaw gives up what the ice has kept. The operator, the sexton, the soprano and the clockmaker are back in the morgue, with their shoes worn through. Sergeant Doyle comes to my office, lays my licence on the desk and his badge beside it, and asks what he can carry.",
        "雪解けが、氷の隠していたものを吐き出した。電話交換手、鐘つき番、歌姫、時計職人が、靴底をすり減らして安置所に戻ってきた。ドイル巡査部長が事務所に来て、私の免許と自分のバッジを机に並べ、何を運べばいいかと訊いた。",
    ),
    "tip_18": (
        "With four cases open, most clues fit somewhere. Play them rather than pass, because only two more victims can be drawn.",
        "事件が4つあるので、たいていの手がかりはどこかに置けます。犠牲者の山は残り2人なので、パスせずに置いていきましょう。",
    ),
    "sequel_18": (
        "Pruitt is not among them. The thirteenth voice is being kept for the spring tide.",
        "その中にプルイットはいなかった。十三番目の声は、大潮の夜のために取ってあるのだ。",
    ),
    "story_19": (
        "Two slabs are empty again. Agnes and I go down the stairs, with wax in my ears and none needed in hers. The choir is rehearsing: the dead soprano gives the note, and the dead sexton beats time. Even through the wax, I find my lips moving.",
        "安置所の台が、また二つ空になった。私は耳に蝋を詰め、その必要のないアグネスと、あの階段を下りた。聖歌隊は稽古の最中だ。死んだ歌姫が音を取り、死んだ鐘つき番が拍子を打つ。蝋ごしでも、気づけば唇が拍を数えている。",
    ),
    "tip_19": (
        "Close a case before it grows long. Two short cases bring fewer sanity checks than one long one.",
        "事件は長くなる前に解決しましょう。長い事件1つより、短い事件2つのほうが正気度チェックは少なく済みます。",
    ),
    "sequel_19": (
        "We bring Pruitt up between us. He has put out his own hearing with a lock pick, so as to sing flat.",
        "二人でプルイットを担ぎ上げた。彼は音を外すために、錠前破りの針で自分の耳を潰していた。",
    ),
    "story_20": (
        "A stolen barge, a ton of bronze, and a crew of a nun, a policeman and me. The professor’s notes say where the bell must go back, and the operator’s last call gives the bearing. Behind us the choir walks into the river, still singing, and keeps pace along the bottom.",
        "盗んだ艀に青銅が一トン。乗組員は修道女と警官と私。鐘を返す場所は老教授のノートに、方角は電話交換手の最後の通話記録にあった。背後では聖歌隊が歌いながら川に入り、川底を同じ速さでついてくる。",
    ),
    "tip_20": (
        "This is a full game with no expert. Play a key early, and let go of one piece at most.",
        "専門家なしで、通常のゲームに挑みます。早めに鍵を置き、見送るピースは1枚までにしましょう。",
    ),
    "sequel_20": (
        "Going under, the bell strikes the reef thirteen times. Nobody counts. On the shore, a man is turning a crank.",
        "沈んでいく鐘は、岩に十三回当たった。誰も数えなかった。岸では、男がクランクを回していた。",
    ),
    "story_21": (
        "October 1927. The Bijou announces Arkham’s first talking picture, with real sounds of the New England coast. After a private showing, the film’s cutter is dead and an usherette is gone. Widow Pell has seen the trailer, and they are both in it.",
        "一九二七年十月。ビジュー座が、アーカム初のトーキーを予告した。「ニューイングランドの海の音を実録」。内輪の試写のあと、編集技師が死に、案内係が消えた。予告編を観たペル未亡人は、その中に二人がいたと言う。",
    ),
    "tip_21": (
        "Try not to discard a haunted clue, because that brings a sanity check. This deck also has fewer keys, and clues that reorder the leads.",
        "「憑依」の手がかりは、捨てると正気度チェックが起きるので注意しましょう。このデッキは鍵が少なめで、列の順番を変える手がかりもあります。",
    ),
    "sequel_21": (
        "We sank the bell. It had not occurred to me that somebody might have kept the sound.",
        "鐘は沈めた。だが、音のほうを取っておいた者がいようとは、考えもしなかった。",
    ),
    "story_22": (
        "Forty guests saw the preview, which stops just short of the last reel. They went home. The projectionist and the star’s stand-in stayed to the end. Now they are on a beach in the second act, with the cutter and the usherette, looking for the exit.",
        "最後の一巻の手前までを、四十人の招待客が観て、家に帰った。映写技師と主演女優の代役は、残って最後まで観た。今は編集技師や案内係と一緒に第二幕の浜辺に立ち、出口を探している。",
    ),
    "tip_22": (
        "Play haunted clues on the cases that you do not need. Then they bring no sanity check for being discarded.",
        "「憑依」の手がかりは、本命でない事件に置きましょう。捨てたときの正気度チェックを避けられます。",
    ),
    "sequel_22": (
        "Nobody need count now. Just watch and listen at once, and the picture counts for you, twenty-four times a second.",
        "もう客が数える必要はない。目と耳の両方を向けさえすれば、一秒に二十四回、映画のほうが数えてくれる。",
    ),
    "story_23": (
        "The organist is found dead at her keys, with her face turned up to the lost stand-in on the screen. So I buy a ticket to the matinée, and sit with my back to it. By the light of the beam I can make out two rows. Beyond them, the seats creak one by one.",
        "オルガン弾きが鍵盤の前で死んでいた。銀幕の中の、消えた代役を見上げたままで。だから私は昼の回の切符を買い、銀幕に背を向けて座った。映写の光で、二列先までは見える。その先の暗がりで、座席がひとつずつ軋んでいく。",
    ),
    "tip_23": (
        "You see very few leads. Save a clue that moves a lead to the front until the one that you want is in sight.",
        "列がほとんど見えません。列の先頭へ動かす効果の手がかりは、欲しいカードが見えるまで取っておきましょう。",
    ),
    "sequel_23": (
        "The one other living customer also sits backwards. Miss Okada used to narrate the silents, and knows how a film is put together.",
        "生きた客はもう一人いて、やはり後ろ向きに座っていた。元活動弁士の岡田。映画の仕組みを知り尽くした女だ。",
    ),
    "story_24": (
        "The organist and the projectionist were both paid by the same studio, on the day they died. Pruitt, being deaf, is the one man who could go there unharmed, and I will not ask him. He has given enough. I tell him that it is a divorce job, and go alone.",
        "オルガン弾きと映写技師は、死んだその日に同じ撮影所から金を受け取っていた。あそこへ行って無事でいられる男は、耳を潰したプルイットだけだ。だが頼む気はない。彼はもう十分に犠牲を払った。離婚の調査だと嘘をつき、私はひとりで向かった。",
    ),
    "tip_24": (
        "Look at the last lead before you play a clue that reverses the row, because that lead will come next.",
        "列を逆順にする手がかりを置く前に、列の最後のカードを確かめましょう。次に来るのはそのカードです。",
    ),
    "sequel_24": (
        "The director, Crane, receives me kindly. He takes the wax from his ears, and I know the face: he used to be a deacon.",
        "クレイン監督は愛想よく私を迎えた。耳から蝋を抜くその顔に、見覚えがあった。以前は助祭だった男だ。",
    ),
    "story_25": (
        "One print took the stand-in and the organist. Four hundred more leave tonight for Boston, New York and Chicago. Doyle, who now drives a milk truck, thinks that we can beat the train to the crossing.",
        "たった一本のフィルムが、代役とオルガン弾きを奪った。今夜、その複製が四百本、ボストン、ニューヨーク、シカゴへ発つ。今は牛乳配達のドイルが、踏切までなら汽車に勝てると言う。",
    ),
    "tip_25": (
        "Discarding a clock costs time, and discarding a haunted clue risks madness. When you must choose, see which you have more room for.",
        "時計マークを捨てると時間が進み、「憑依」を捨てると狂気の危険があります。迷ったら、余裕のあるほうで払いましょう。",
    ),
    "sequel_25": (
        "The freight car burns so well that they see it in Salem. But the waybill says four hundred prints, and no negative.",
        "貨車の炎はセイラムからも見えたという。だが送り状にあったのは複製四百本。原版は載っていなかった。",
    ),
    "story_26": (
        "A critic went to see the negative, and died writing his notice. Its margin says where the stand-in is kept: a cold room behind five steel doors. Miss Okada has copied the keys from sealing wax. Copies like that, she warns me, are good for one turn each.",
        "原版を観に行った批評家が、批評を書きながら死んだ。その余白に、代役が閉じ込められた場所が記されていた。五枚の鉄扉の奥の冷蔵室だ。岡田が封蝋の型から合鍵を作ってきた。この手の鍵は一度回せば終わりよ、と彼女は念を押した。",
    ),
    "tip_26": (
        "Have a key in the case before each piece arrives. A clue that moves a lead to the front can bring a key in time.",
        "ピースが来る前に、その事件に鍵を用意しましょう。列の先頭へ動かす効果を使えば、鍵を先に持ってこられます。",
    ),
    "sequel_26": (
        "The can is empty but for a ticket: opening night, row A, with the director’s compliments.",
        "缶は空で、切符が一枚入っていた。封切りの夜、最前列。監督より謹呈、とあった。",
    ),
    "story_27": (
        "I wake on a street of plywood, in black and white. It seems that I looked at the screen after all. The cutter and the organist are here as extras, and seem not to know that they are dead. My pockets are painted on, and the only way out is through the plot.",
        "目覚めると、白黒の、ベニヤ板の通りにいた。どうやら銀幕を見てしまったらしい。編集技師とオルガン弾きが、死んだことも知らぬ顔で通行人を演じている。私のポケットは描いてあるだけで、出口は筋書きの先にしかない。",
    ),
    "tip_27": (
        "Play haunted clues whenever they fit. You have no room to hold them, and discarding one brings a sanity check.",
        "「憑依」の手がかりは、置けるときに置きましょう。手札に抱える余裕はなく、捨てれば正気度チェックです。",
    ),
    "sequel_27": (
        "Somewhere overhead a voice says, “And then the detective woke up.” Miss Okada has never lost an audience.",
        "頭上で声がした。「かくして探偵は、目を覚ましたのであります」。岡田の語りに、逆らえた者はいない。",
    ),
    "story_28": (
        "I did not come back alone. The stand-in and the organist look out of every shop window and spoon, and between them stands the star, Lilian Vale. She has been in the last reel longer than anyone, and she is trying to tell me something.",
        "戻ってきたのは、私ひとりではなかった。どの飾り窓にも、匙の中にも、代役とオルガン弾きがいる。二人のあいだに立つのは、主演のリリアン・ヴェイルだ。誰より長く最後の一巻の中にいた彼女が、何かを伝えようとしている。",
    ),
    "tip_28": (
        "Close a case with all six types if you can. That lets you take a card out of the madness area.",
        "できれば6種類そろえて事件を解決しましょう。狂気エリアのカードを1枚減らせます。",
    ),
    "sequel_28": (
        "Agnes reads her lips. “The thirteenth stroke is eleven frames long. Cut it, and we can all go home.”",
        "アグネスが唇を読んだ。「十三回目の鐘は十一コマ。そこを切れば、みんな帰れる」",
    ),
    "story_29": (
        "It must be cut while the picture runs, and with wax in my ears I cannot listen for it. So I must know the last reel by heart. All I have to learn it from is the dead critic’s notice, and the scraps on the dead cutter’s floor.",
        "切るのは上映中でなければならない。耳は蝋でふさぐから、音には頼れない。最後の一巻を丸ごと覚えるしかない。手がかりは、死んだ批評家の原稿と、死んだ編集技師が床に残した切れ端だけだ。",
    ),
    "tip_29": (
        "You need every piece, and playing them risks madness. Close cases with all six types, because no clue in this deck takes madness back.",
        "ピースはすべて必要で、置けば狂気の危険があります。このデッキには狂気を減らす手がかりがないので、6種類そろえての解決を狙いましょう。",
    ),
    "sequel_29": (
        "A gull, a wave, a nun in a barge. A man in my hat looks up. That is the frame.",
        "鴎、波、艀の修道女。私の帽子をかぶった男が顔を上げる。そのコマだ。",
    ),
    "story_30": (
        "Nine hundred seats, all taken. On the screen the usherette lifts her torch, and the stand-in turns to look at me. Doyle holds the doors and Miss Okada holds the house. I find the booth already unlocked, and a smell of pipe smoke on the stairs. The wax has melted in the heat. I pick up the scissors.",
        "九百席はすべて埋まった。銀幕の中で案内係が灯りを掲げ、代役がこちらを振り向く。ドイルが扉を押さえ、岡田が客を引きつける。映写室の錠はすでに開いていて、階段にはパイプの匂いが残っていた。耳の蝋は熱で溶けてしまった。私は鋏を取った。",
    ),
    "tip_30": (
        "Keep your cases short, and have a key ready for each piece. Good luck, detective.",
        "事件は短くまとめ、ピース1枚ごとに鍵を用意しましょう。健闘を祈ります。",
    ),
    "sequel_30": (
        "Twelve strokes, and a splice. When the lights come up there are more people than seats. In the morning Widow Pell calls to say that her husband’s chair is dry. I have kept the eleven frames, and the four dollars. I have never counted either.",
        "鐘は十二回。そして、つなぎ目。明かりがつくと、客は座席の数より多かった。翌朝、ペル未亡人が、夫の椅子が乾いていたと知らせに来た。十一コマと四ドルは、今も手元にある。どちらも、数えてみたことはない。",
    ),
}
