from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "story_1": (
        "The sexton of St. Brendan’s has drowned at the top of his own belfry. The police call it his heart. Widow Pell, whose husband’s chair has been wet since the sea took him, knows drowning when she sees it, and puts four dollars on my desk.",
        "聖ブレンダン教会の鐘つき番が、鐘楼のてっぺんで溺れ死んだ。警察は心臓発作だという。だが、夫を海で亡くして以来、その椅子が乾かないというペル未亡人には、溺死の見分けがつく。彼女は私の机に四ドルを置いた。",
    ),
    "tip_1": (
        "One puzzle is enough. Its case must show five types without it.",
        "ピースは1枚で十分です。そのピースを除いて、事件に5種類そろえましょう。",
    ),
    "sequel_1": (
        "His last entry in the log reads: “Midnight. Pulled twelve. Heard thirteen.”",
        "日誌の最後の行には、こうあった。「零時。十二回引く。十三回鳴る」",
    ),
    "story_2": (
        "The belfry has a new lock, and nobody in the parish has the key. I bring old Pruitt, who spent thirty years making locks and five in prison for knowing them too well. He lights his pipe and listens to the door.",
        "鐘楼には新しい錠がかかり、教区の誰も鍵を持っていない。私はプルイット老人を連れ出した。錠を作って三十年、錠に詳しすぎて服役五年。彼はパイプに火をつけ、扉に耳を当てた。",
    ),
    "tip_2": (
        "One key opens every later lock in its case. Keep that case open, and gather the puzzles there.",
        "鍵が1本あれば、その事件の錠はすべて開きます。急いで解決せず、ピースを1つの事件に集めましょう。",
    ),
    "sequel_2": (
        "The bell is green, and wet, and warm. It came off the reef in May.",
        "鐘は緑青に覆われ、濡れていて、温かかった。五月に岩礁から引き揚げたものだという。",
    ),
    "story_3": (
        "Each death has come at high water. I lay the coroner’s times beside the almanac, and they agree to the minute. The next tide is in six hours.",
        "死者が出るのは、決まって満潮のときだ。検視の記録を潮見表と並べると、一分の狂いもない。次の満潮まで、あと六時間。",
    ),
    "tip_3": (
        "Time is short. A clock does no harm in a case or in your hand: only when you discard it.",
        "時間がありません。時計のカードは、事件に置くか手札に取れば無害です。捨てたときだけ時間が進みます。",
    ),
    "sequel_3": (
        "I reach the diver’s house in time to hold his head above the carpet. He lives.",
        "潜水夫の家に駆け込み、絨毯の上で溺れる彼の頭を抱え上げた。彼は助かった。",
    ),
    "story_4": (
        "The diver will talk only in the sanitarium, where the walls are thick. He says that hearing the bell does no harm. It is the counting. Then he asks how many strokes I heard last night.",
        "潜水夫は、壁の厚い療養所でなら話すという。鐘は聞くだけなら害はない、いけないのは数えることだ、と。それから彼は尋ねた。ゆうべ、あんたはいくつ聞いた？",
    ),
    "tip_4": (
        "Your nerves are thin. Read the odds before you play a puzzle, and save a cure until there is madness to cure.",
        "神経が参っています。ピースを置く前に確率を確かめ、回復のカードは狂気がたまるまで取っておきましょう。",
    ),
    "sequel_4": (
        "I tell him that I lost count. It is the first lie of the case, and I tell it to myself too.",
        "数えそこねた、と私は答えた。この事件で最初の嘘だった。自分にも同じ嘘をついた。",
    ),
    "story_5": (
        "Pruitt will not set foot in the vestry. He gives no reason, but his pipe has gone out and he has not noticed. The parish ledger is in there, behind three doors.",
        "プルイットは、聖具室にだけは入らないと言う。理由は言わない。パイプの火が消えたことにも気づいていない。教区の台帳はその中、三枚の扉の奥にある。",
    ),
    "tip_5": (
        "No expert will fetch a puzzle back, or open it. Lay a key early, and keep room in your hand.",
        "専門家はいないので、ピースの回収も解錠も頼めません。早めに鍵を置き、手札に空きを作っておきましょう。",
    ),
    "sequel_5": (
        "The ledger lists those who are to die. Pruitt’s name is there, in a hand a century old.",
        "台帳には、これから死ぬ者の名が並んでいた。百年前の筆跡で、プルイットの名もあった。",
    ),
    "story_6": (
        "On Sunday the wind turns, and carries the bell across the river. By Monday I have four files on my desk. At each graveside stands the same stranger, turning the crank of a camera.",
        "日曜に風向きが変わり、鐘の音が川向こうまで届いた。月曜には、机の上の調書が四冊になっていた。どの墓のそばにも同じよそ者がいて、撮影機のクランクを回していた。",
    ),
    "tip_6": (
        "Many cases are open, and you need not close them all. Build one, and park your clocks on the others.",
        "事件は多くても、すべて解決する必要はありません。本命を1つ育て、時計のカードはほかの事件に逃がしましょう。",
    ),
    "sequel_6": (
        "The cameraman says that it is for the newsreel. He has a second machine, with a horn.",
        "ニュース映画用ですよ、と男は言った。ラッパのついた機械を、もう一台持っていた。",
    ),
    "story_7": (
        "Sergeant Doyle has been told to find nothing, and to see that I do the same. He takes my notebook, my torch and my licence. He leaves me my hat, and in its band a note: “Ask who paid for it.”",
        "ドイル巡査部長は、何も見つけるな、あの探偵にも見つけさせるな、と命じられていた。手帳も懐中電灯も免許も取り上げられた。返された帽子のリボンに、紙切れが挟んであった。「金を出した奴を当たれ」",
    ),
    "tip_7": (
        "Your hand is small, so the row must be your memory. Use Plan to try the next leads before you move.",
        "手札が少ないぶん、列を読むことが大切です。「計画」で先の手がかりを試してから動きましょう。",
    ),
    "sequel_7": (
        "The salvage was paid for by Deacon Thrale, in gold of a pale and unfamiliar colour.",
        "引き揚げの費用を出したのはスレイル助祭だった。見たことのない、淡い色の黄金で。",
    ),
    "story_8": (
        "Under Thrale’s house is a passage with a door every ten paces. His keys are grown, not cut. Each turns once, and crumbles in the lock like a biscuit.",
        "スレイルの家の地下には、十歩ごとに扉のある通路が延びていた。鍵は削ったものではなく、育ったものだ。一度回すと、鍵穴の中でビスケットのように崩れる。",
    ),
    "tip_8": (
        "Each lock uses up a key. Count the keys on the folder, and look for puzzles that bring their own.",
        "錠1つにつき鍵を1本使います。事件ファイルの鍵の数に注意し、鍵つきのピースを活かしましょう。",
    ),
    "sequel_8": (
        "The last door opens on a staircase. It goes down a good deal further than the river.",
        "最後の扉の先は階段だった。川底よりも、ずっと深くまで続いていた。",
    ),
    "story_9": (
        "There is an older church beneath St. Brendan’s, and its pews are full. Pruitt pays out a rope behind me. Whatever I find, he says, I am to come back when he tugs.",
        "聖ブレンダン教会の下にはもっと古い教会があり、信徒席は埋まっていた。背後でプルイットが命綱を繰り出す。何を見つけても、綱を引いたら戻ってこい、と彼は言った。",
    ),
    "tip_9": (
        "A long case costs sanity with every clue. Add only what it needs, close it, and begin another.",
        "長い事件は、1枚ごとに正気を削ります。必要な手がかりだけを置いて解決し、次の事件に移りましょう。",
    ),
    "sequel_9": (
        "They were all facing up, and listening. The bell is not a summons. It is a count.",
        "会衆は皆、上を向いて耳を澄ましていた。あの鐘は呼んでいるのではない。数えているのだ。",
    ),
    "story_10": (
        "When the count is complete, something under the reef will get up. I do not know the number, only that the ledger has few pages left. Pruitt and I climb the tower at eleven, with a hacksaw.",
        "数が満ちれば、岩礁の下の何かが起き上がる。それがいくつなのかは分からない。分かるのは、台帳の残りが少ないことだけだ。十一時、私とプルイットは金鋸を持って塔に登った。",
    ),
    "tip_10": (
        "Few victims are left, so the deck may not come round again. The expert’s swap can fetch a puzzle that you had to let go.",
        "犠牲者の山が少なく、山札の二巡目は当てにできません。逃したピースは、専門家の交換で取り戻せます。",
    ),
    "sequel_10": (
        "The clapper falls at a minute to twelve. Midnight passes in silence. Then, far off, somebody hums.",
        "十一時五十九分、鐘の舌が落ちた。真夜中は静かに過ぎた。やがて遠くで、誰かがハミングを始めた。",
    ),
    "story_11": (
        "For six weeks nobody drowns. Then December brings a fog, and a postman is found in it with his lungs full. The bell is dumb; I have its tongue in my safe. So what did he hear?",
        "六週間、誰も溺れなかった。十二月に霧が出て、その中で郵便配達が肺に水の詰まった死体で見つかった。鐘はもう鳴らない。舌は私の金庫の中だ。では、彼は何を聞いたのか。",
    ),
    "tip_11": (
        "You see only a few leads ahead. Keep cards in hand that fit more than one future.",
        "列の先がほとんど見えません。どう転んでも使える手札を残しましょう。",
    ),
    "sequel_11": (
        "A child saw them go by in the fog: twelve in hoods, and a gap left for one more.",
        "霧の中を行く一団を、子どもが見ていた。頭巾が十二人。列には、もう一人ぶんの隙間があった。",
    ),
    "story_12": (
        "Thrale has started a choir. He auditions all comers, and asks for a single note. Only one singer in Arkham has ever reached it, and I have only her file to go on.",
        "スレイルが聖歌隊を作った。希望者は誰でも試験を受けられ、課題はたった一音。その音に届いた歌い手はアーカムに一人しかいない。手がかりは、彼女の調書一冊だけだ。",
    ),
    "tip_12": (
        "With one case open, a stray clue has nowhere to go. A second victim may be worth the time.",
        "事件が1つだけでは、余った手がかりの置き場がありません。あえて時間を進め、事件を増やす手もあります。",
    ),
    "sequel_12": (
        "She sang it once, and it killed her. Thirteen lesser voices, he thinks, might share the load.",
        "彼女は一度だけその音を歌い、それで死んだ。十三人で分け合えば耐えられる、と助祭は考えている。",
    ),
    "story_13": (
        "Pruitt’s shop is locked from the inside, and he is not in it. His pipe lies on the bench. In forty years he has never gone as far as the corner without it.",
        "プルイットの店は内側から施錠され、中に彼はいなかった。作業台にパイプが残っていた。この四十年、角の店へ行くにも手放さなかったパイプだ。",
    ),
    "tip_13": (
        "No expert. A puzzle that you discard is gone until the deck comes round.",
        "専門家は不在です。捨てたピースは、山札が一巡するまで戻りません。",
    ),
    "sequel_13": (
        "He sang bass at St. Brendan’s as a young man. That is why the ledger has him. The gap in the line was his.",
        "彼は若いころ、聖ブレンダン教会でバスを歌っていた。台帳に名があったわけだ。列の隙間は、彼のものだった。",
    ),
    "story_14": (
        "I am asking after Pruitt on the wharf when a black sedan asks after me. Dr. Ashby sets the arm, and advises rest. His hand shakes so that I offer to tie the sling myself.",
        "波止場でプルイットの行方を尋ねていると、黒いセダンのほうが私を訪ねてきた。アシュビー医師は折れた腕を接ぎ、安静を勧めた。その手があまり震えるので、三角巾は自分で結んだ。",
    ),
    "tip_14": (
        "You can carry very little. Hold a puzzle only if you can see where it will go.",
        "ほとんど何も持てません。ピースを抱えるのは、置く見込みがあるときだけにしましょう。",
    ),
    "sequel_14": (
        "Ashby has signed nineteen false certificates. He gives me the twentieth, dated next week.",
        "アシュビーは偽の死亡診断書を十九枚書いていた。彼は二十枚目を私に渡した。日付は来週だった。",
    ),
    "story_15": (
        "The choir goes carolling. Each night from Christmas it stops at one more door, and each morning there is ice on the inside of that house. I have until Twelfth Night.",
        "聖歌隊がキャロルを歌って町を回り始めた。クリスマスから毎晩、一軒ずつ戸口に立つ。翌朝、その家は内側から凍りついている。猶予は十二夜まで。",
    ),
    "tip_15": (
        "The clock is very short. Prefer any play to a pass, even one that gains nothing.",
        "時間の余裕がほとんどありません。得にならなくても、パスより事件に置くことを選びましょう。",
    ),
    "sequel_15": (
        "At the convent they sing for an hour, and nothing happens. The nun at the door is deaf.",
        "修道院の前では一時間歌っても何も起きなかった。応対に出た修道女は、耳が聞こえなかったのだ。",
    ),
    "story_16": (
        "Sister Agnes has felt the bell through the soles of her feet since May, and has mapped where it is strongest. She writes on her slate that every door on the map will open once. She underlines “once”.",
        "修道女アグネスは五月から足の裏で鐘を感じ、響きの強い場所を地図にしていた。彼女は石盤に書いた。地図の扉は、どれも一度だけ開きます。「一度だけ」に下線が引かれた。",
    ),
    "tip_16": (
        "Keys are spent. The order of the puzzles matters: play those with a key first.",
        "鍵は使い切りです。ピースを置く順番が肝心で、鍵つきのものから先に置きましょう。",
    ),
    "sequel_16": (
        "Her map is a spiral. At its centre is the college library, and a book borrowed in my name.",
        "地図は渦巻きだった。中心にあるのは大学図書館と、私の名前で借り出された一冊の本。",
    ),
    "story_17": (
        "The hymn was torn into six parts in 1791, and given to six families who hated each other. It was a sound precaution. Thrale has five, and I must read all six to learn how it ends.",
        "その聖歌は一七九一年に六つに裂かれ、互いに憎み合う六つの家に預けられた。賢明な用心だった。スレイルは五つを手に入れている。結末を知るには、六つすべてを読まねばならない。",
    ),
    "tip_17": (
        "Every puzzle is needed. Leave none behind in a closed case.",
        "すべてのピースが必要です。解決する事件に、1枚も置き去りにしないこと。",
    ),
    "sequel_17": (
        "The last bar has no notes, only a direction: “Return it whence it came, and do not count.”",
        "最後の小節に音符はなく、指示だけがあった。「来たところへ返せ。数えてはならない」",
    ),
    "story_18": (
        "The thaw gives up what the ice has kept. The morgue borrows tables from the Elks. Sergeant Doyle comes to my office, lays my licence on the desk and his badge beside it, and asks what he can carry.",
        "雪解けが、氷の隠していたものを吐き出した。安置所は集会所から机を借りた。ドイル巡査部長が事務所に来て、私の免許と自分のバッジを机に並べ、何を運べばいいかと訊いた。",
    ),
    "tip_18": (
        "Nearly all the victims are on the table already. There is room for every clue, but little time to lose.",
        "犠牲者のほとんどが、最初から場に出ています。置き場には困りませんが、時間の余裕はわずかです。",
    ),
    "sequel_18": (
        "None of the dead is Pruitt. The thirteenth voice is being kept for the spring tide.",
        "死者の中にプルイットはいなかった。十三番目の声は、大潮の夜のために取ってあるのだ。",
    ),
    "story_19": (
        "Agnes and I go down the stairs again, with wax in my ears and none needed in hers. The choir is rehearsing. Even through the wax, I find my lips moving with the beats.",
        "私は耳に蝋を詰め、その必要のないアグネスと、もう一度あの階段を下りた。聖歌隊は稽古の最中だった。蝋ごしでも、気づけば唇が拍を数えている。",
    ),
    "tip_19": (
        "Do not stay long in one case. Two short ones cost less sanity than one long one.",
        "1つの事件に長居は禁物です。長い事件1つより、短い事件2つのほうが正気を保てます。",
    ),
    "sequel_19": (
        "We bring Pruitt up between us. He has put out his own hearing with a lock pick, so as to sing flat.",
        "二人でプルイットを担ぎ上げた。彼は音を外すために、錠前破りの針で自分の耳を潰していた。",
    ),
    "story_20": (
        "A stolen barge, a ton of bronze, and a crew of a nun, a policeman and me. Pruitt is in the hospital. Behind us the choir walks into the river, still singing, and keeps pace along the bottom.",
        "盗んだ艀に青銅が一トン。乗組員は修道女と警官と私。プルイットは病院だ。背後では聖歌隊が歌いながら川に入り、川底を同じ速さでついてくる。",
    ),
    "tip_20": (
        "The full mystery, and no expert. Everything that you have learnt is needed.",
        "本格的な謎に、専門家なしで挑みます。ここまでに覚えたすべてが必要です。",
    ),
    "sequel_20": (
        "Going under, the bell strikes the reef thirteen times. Nobody counts. On the shore, a man is turning a crank.",
        "沈んでいく鐘は、岩に十三回当たった。誰も数えなかった。岸では、男がクランクを回していた。",
    ),
    "story_21": (
        "October 1927. The Bijou announces Arkham’s first talking picture, with real sounds of the New England coast. After a private showing an usher is missing. Widow Pell has seen the trailer, and he is in it.",
        "一九二七年十月。ビジュー座が、アーカム初のトーキーを予告した。「ニューイングランドの海の音を実録」。試写のあと、場内係の男が消えた。予告編を観たペル未亡人は、その中に彼がいたと言う。",
    ),
    "tip_21": (
        "A new deck. Haunted clues cost a sanity check when discarded, some clues reorder the leads, and keys are scarce.",
        "新しいデッキです。「憑依」の手がかりは捨てると正気度チェック。列の順番を変える効果があり、鍵は少なめです。",
    ),
    "sequel_21": (
        "We sank the bell. It had not occurred to me that somebody might have kept the sound.",
        "鐘は沈めた。だが、音のほうを取っておいた者がいようとは、考えもしなかった。",
    ),
    "story_22": (
        "Forty guests saw the rough cut, which stops just short of the last reel. Most went home. The rest are standing on a beach in the second act, in evening dress, looking for the exit.",
        "最後の一巻の手前までの仮編集を、四十人の招待客が観た。大半は家に帰った。残りは第二幕の浜辺に夜会服のまま立ち、出口を探している。",
    ),
    "tip_22": (
        "Many open cases give haunted clues a place to rest. Use them.",
        "事件が多ければ、「憑依」の手がかりの置き場に困りません。活用しましょう。",
    ),
    "sequel_22": (
        "Nobody need count now. Just watch and listen at once, and the picture counts for you, twenty-four times a second.",
        "もう客が数える必要はない。目と耳の両方を向けさえすれば、一秒に二十四回、映画のほうが数えてくれる。",
    ),
    "story_23": (
        "I buy a ticket to the matinée, and sit with my back to the screen. By the light of the beam I can make out the two rows behind me. Beyond them, the seats creak one by one.",
        "昼の回の切符を買い、銀幕に背を向けて座った。映写の光で、後ろの二列までは見える。その先の暗がりで、座席がひとつずつ軋んでいく。",
    ),
    "tip_23": (
        "You see little of the row, but can still bring a lead forward. Keep such a clue for when it counts.",
        "列は少ししか見えませんが、先頭へ動かす効果は使えます。ここぞという時まで取っておきましょう。",
    ),
    "sequel_23": (
        "The one other living customer also sits backwards. Miss Okada used to narrate the silents, and knows how a film is put together.",
        "生きた客はもう一人いて、やはり後ろ向きに座っていた。元活動弁士の岡田。映画の仕組みを知り尽くした女だ。",
    ),
    "story_24": (
        "Pruitt is the one man who could sit through the picture unharmed, and I will not ask him. He has given enough. I tell him that it is a divorce case, and go to the studio alone.",
        "あの映画を最後まで観て無事でいられる男は、耳を潰したプルイットだけだ。だが頼む気はない。彼はもう十分に犠牲を払った。離婚の調査だと嘘をつき、私はひとりで撮影所へ向かった。",
    ),
    "tip_24": (
        "No expert. Think of the far end of the row before you reverse it.",
        "専門家は不在です。列を逆順にする前に、右端に何があるかを確かめましょう。",
    ),
    "sequel_24": (
        "The director, Crane, receives me kindly. He takes the wax from his ears, and I know the face: he used to be a deacon.",
        "クレイン監督は愛想よく私を迎えた。耳から蝋を抜くその顔に、見覚えがあった。以前は助祭だった男だ。",
    ),
    "story_25": (
        "One bell could reach one town. Four hundred prints leave tonight for Boston, New York and Chicago. Doyle, who now drives a milk truck, thinks that we can beat the train to the crossing.",
        "鐘ひとつで届くのは、町ひとつだった。今夜、四百本の複製がボストン、ニューヨーク、シカゴへ発つ。今は牛乳配達のドイルが、踏切までなら汽車に勝てると言う。",
    ),
    "tip_25": (
        "Time is short. When a clock and a haunted clue compete for your hand, weigh time against sanity.",
        "時間がありません。時計と「憑依」のどちらを捨てるかは、時間と正気の残りを見比べて決めましょう。",
    ),
    "sequel_25": (
        "The freight car burns so well that they see it in Salem. But the waybill says four hundred prints, and no negative.",
        "貨車の炎はセイラムからも見えたという。だが送り状にあったのは複製四百本。原版は載っていなかった。",
    ),
    "story_26": (
        "The negative is in a cold room behind five steel doors. Miss Okada has taken impressions of the keys in sealing wax. Copies like that, she warns me, are good for one turn each.",
        "原版は、五枚の鉄扉の奥の冷蔵室にある。岡田が封蝋で鍵の型を取ってきた。この手の合鍵は一度回せば終わりよ、と彼女は念を押した。",
    ),
    "tip_26": (
        "Keys are spent. Bring a key forward just before the puzzle that needs it.",
        "鍵は使い切りです。ピースの直前に、鍵の手がかりを先頭へ動かしましょう。",
    ),
    "sequel_26": (
        "The can is empty but for a ticket: opening night, row A, with the director’s compliments.",
        "缶は空で、切符が一枚入っていた。封切りの夜、最前列。監督より謹呈、とあった。",
    ),
    "story_27": (
        "I wake on a street of plywood, in black and white. It seems that I looked at the screen after all. My pockets are painted on, and the only way out is through the plot.",
        "目覚めると、白黒の、ベニヤ板の通りにいた。どうやら銀幕を見てしまったらしい。ポケットは描いてあるだけで、出口は筋書きの先にしかない。",
    ),
    "tip_27": (
        "With so small a hand, haunted clues must be played or paid for.",
        "手札が少ないので、「憑依」の手がかりは事件に置くか、代償を払うかです。",
    ),
    "sequel_27": (
        "Somewhere overhead a voice says, “And then the detective woke up.” Miss Okada has never lost an audience.",
        "頭上で声がした。「かくして探偵は、目を覚ましたのであります」。岡田の語りに、逆らえた者はいない。",
    ),
    "story_28": (
        "I did not come back alone. Lilian Vale, seven months dead, is in every shop window and spoon. She has been in the last reel longer than anyone, and she is trying to tell me something.",
        "戻ってきたのは、私ひとりではなかった。七か月前に死んだリリアン・ヴェイルが、どの飾り窓にも、匙の中にもいる。誰より長く最後の一巻の中にいた彼女が、何かを伝えようとしている。",
    ),
    "tip_28": (
        "Your nerves are nearly gone. Six types in a closed case take back a card of madness.",
        "正気は残りわずかです。6種類そろえて解決すれば、狂気を1枚戻せます。",
    ),
    "sequel_28": (
        "Agnes reads her lips. “The thirteenth stroke is eleven frames long. Cut it, and we can all go home.”",
        "アグネスが唇を読んだ。「十三回目の鐘は十一コマ。そこを切れば、みんな帰れる」",
    ),
    "story_29": (
        "It must be cut while the picture runs, with the lost ones on the screen, and with wax in my ears I cannot listen for it. So I must know the last reel by heart: every shot, from six people who each dared to see a part.",
        "切るのは上映中、消えた人々が銀幕にいるあいだでなければならない。耳は蝋でふさぐから、音には頼れない。最後の一巻を丸ごと覚えるしかない。一部ずつなら観たという六人から、すべての場面を聞き出して。",
    ),
    "tip_29": (
        "Every puzzle is needed, and each costs sanity. This deck has no cure but a case of six types.",
        "すべてのピースが必要で、どれも正気を削ります。このデッキでの回復手段は、6種類そろえての解決だけです。",
    ),
    "sequel_29": (
        "A gull, a wave, a nun in a barge. A man in my hat looks up. That is the frame.",
        "鴎、波、艀の修道女。私の帽子をかぶった男が顔を上げる。そのコマだ。",
    ),
    "story_30": (
        "Nine hundred seats, all taken. Doyle holds the doors and Miss Okada holds the house. I find the booth already unlocked, and a smell of pipe smoke on the stairs. The wax has melted in the heat of the arc. I pick up the scissors.",
        "九百席はすべて埋まった。ドイルが扉を押さえ、岡田が客を引きつける。映写室の錠はすでに開いていて、階段にはパイプの匂いが残っていた。耳の蝋は、アーク灯の熱で溶けてしまった。私は鋏を取った。",
    ),
    "tip_30": (
        "Spent keys, a price on long cases, few leads, and thin nerves. Good luck, detective.",
        "鍵は使い切り、深入りには代償、列の先は見えず、正気の余裕もなし。健闘を祈ります。",
    ),
    "sequel_30": (
        "Twelve strokes, and a splice. When the lights come up there are more people than seats. In the morning Widow Pell calls to say that her husband’s chair is dry. I have kept the eleven frames, and the four dollars. I have never counted either.",
        "鐘は十二回。そして、つなぎ目。明かりがつくと、客は座席の数より多かった。翌朝、ペル未亡人が、夫の椅子が乾いていたと知らせに来た。十一コマと四ドルは、今も手元にある。どちらも、数えてみたことはない。",
    ),
}
