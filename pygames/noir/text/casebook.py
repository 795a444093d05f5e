from __future__ import annotations

from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "title": (
        "The casebook",
        "事件簿",
    ),
    "note": (
        "One story in thirty episodes. Each win pins one to the board and opens the next.",
        "全30話の連続した物語です。勝利した話はボードに貼られ、次の話が開きます。",
    ),
    "chapter": (
        "Chapter {number}: {title}",
        "第{number}章　{title}",
    ),
    "chapter_1": (
        "The Bell",
        "鐘",
    ),
    "chapter_2": (
        "The Choir",
        "聖歌隊",
    ),
    "chapter_3": (
        "The Picture",
        "活動写真",
    ),
    "episode": (
        "Episode {number}",
        "第{number}話",
    ),
    "go_on": (
        "Go on with the story",
        "物語を進める",
    ),
    "begin": (
        "Begin the story",
        "物語を始める",
    ),
    "tutorial": (
        "New to the game? Learn to play",
        "初めての方はチュートリアルへ",
    ),
    "finished": (
        "You have won every episode. Open any of them to try for the stars that you missed.",
        "全話をクリアしました。好きな話を開いて、取り残した星に挑戦できます。",
    ),
    "perfect": (
        "You have won every episode, with every star.",
        "全話をクリアし、すべての星を集めました。",
    ),
    "locked": (
        "not open yet",
        "まだ開いていません",
    ),
    "locked_note": (
        "Win episode {number} to open this one.",
        "第{number}話をクリアすると開きます。",
    ),
    "unknown": (
        "There is no episode “{number}”. They are numbered from 1 to {count}.",
        "「{number}」という話はありません。番号は1〜{count}です。",
    ),
    "stars": (
        "{count} of 3 stars",
        "星3個中{count}個",
    ),
    "earned": (
        "earned",
        "獲得",
    ),
    "not_earned": (
        "not earned",
        "未獲得",
    ),
    "twist": (
        "Rules for this episode",
        "この話のルール",
    ),
    "goals": (
        "Stars",
        "星の条件",
    ),
    "new_deck": (
        "You play with the deck “{name}”.",
        "デッキ「{name}」を使います。",
    ),
    "start": (
        "Start the episode",
        "この話を始める",
    ),
    "resume": (
        "Go on with the episode",
        "この話を続ける",
    ),
    "again": (
        "Play it again",
        "もう一度挑戦する",
    ),
    "next": (
        "Next episode",
        "次の話へ",
    ),
    "no_stars": (
        "You had help, so this try earns no stars. Win without help to earn them.",
        "補助を使ったので、今回は星が付きません。補助なしで勝つと獲得できます。",
    ),
    "unsolved": (
        "The file stays open. The cards will fall the same way next time, and you have seen them.",
        "調書はまだ閉じられない。次も配札は同じだ。そして私は、その順番をもう知っている。",
    ),
    "stake": (
        "A win with help opens the next episode but earns no stars. You can start the episode again at any time, and that does not count as help.",
        "補助を使って勝つと、次の話は開きますが、星は付きません。最初からのやり直しはいつでもでき、補助には数えません。",
    ),
    "goal_solve": (
        "Win the episode",
        "この話に勝利する",
    ),
    "goal_turns": (
        "Win within {count} turns",
        "{count}ターン以内に勝つ",
    ),
    "goal_madness": (
        "Win with {count} madness or less",
        "狂気{count}枚以下で勝つ",
    ),
    "goal_victims": (
        "Win with at least {count} {count:victim|victims} still to be drawn",
        "犠牲者の山を{count}人以上残して勝つ",
    ),
    "goal_expert": (
        "Win without using the expert",
        "専門家を使わずに勝つ",
    ),
    "goal_haul": (
        "Keep {count} pieces from a single case, and win",
        "1つの事件からピースを{count}枚得て勝つ",
    ),
    "goal_six_types": (
        "Close a case that has all six types, and win",
        "6種類そろった事件を解決して勝つ",
    ),
    "goal_short": (
        "Win, closing only cases of {count} clues or fewer",
        "手がかり{count}枚以下の事件だけを解決して勝つ",
    ),
    "goal_closings": (
        "Close at least {count} cases, and win",
        "事件を{count}件以上解決して勝つ",
    ),
    "up_next": (
        "Next",
        "次はここ",
    ),
    "chapter_closed": (
        "Opens after episode {number}",
        "第{number}話のクリアで開きます",
    ),
    "twist_puzzles": (
        "You need {count} {count:piece|pieces} to win.",
        "全体像にピースを{count}枚加えれば勝利です。",
    ),
    "twist_madness_limit": (
        "You lose at {count} madness, instead of the usual {usual}.",
        "狂気が{count}枚になると敗北です（通常は{usual}枚）。",
    ),
    "twist_time_limit": (
        "A new victim comes after {count} discarded clocks, instead of {usual}.",
        "時計マークを{count}枚捨てると、新たな犠牲者が出ます（通常は{usual}枚）。",
    ),
    "twist_victims": (
        "There are {count} victims in all, instead of {usual}. You lose if one more is due.",
        "犠牲者は全部で{count}人です（通常は{usual}人）。それを超えると敗北です。",
    ),
    "twist_expert": (
        "The expert cannot help you.",
        "専門家は使えません。",
    ),
    "twist_first_cases": (
        "You start with {count} open {count:case|cases}, instead of {usual}.",
        "事件{count}件から始まります（通常は{usual}件）。",
    ),
    "twist_hand_limit": (
        "Your hand holds only {count} {count:card|cards}.",
        "手札は{count}枚までしか持てません。",
    ),
    "twist_keys_spent": (
        "Each lock uses up one key.",
        "錠を1つ開けるたびに、鍵を1本使い切ります。",
    ),
    "twist_long_case": (
        "Once a case has {count} clues, each further clue brings a sanity check.",
        "手がかりが{count}枚ある事件にさらに置くと、そのたびに正気度チェックが起きます。",
    ),
    "twist_leads": (
        "You see only {count} leads at a time.",
        "列に並ぶ手がかりは{count}枚だけです。",
    ),
    "tip": (
        "Tip:",
        "コツ：",
    ),
    "hint_best_plan": (
        "This starts the best plan that was found with the episode’s goals in mind.",
        "星の条件も考えて読んだ中で、いちばん有望な手順の第一歩です。",
    ),
    "hint_waits": (
        "You could win now, but you would miss the goal “{goal}”. This move keeps it within reach.",
        "今すぐ勝つこともできますが、条件「{goal}」を逃します。この手なら、まだ狙えます。",
    ),
    "hint_avoids_loss": (
        "This plan gives up the goal “{goal}”, because chasing it would probably lose the game. {reason}",
        "条件「{goal}」を狙うと負ける見込みが高いため、この手順ではあきらめます。{reason}",
    ),
    "hint_out_of_reach": (
        "No plan was found that meets every goal, so this one gives up “{goal}”. {reason}",
        "すべての条件を満たす手順が見つからないため、「{goal}」はあきらめます。{reason}",
    ),
}
