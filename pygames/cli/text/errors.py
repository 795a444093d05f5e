from pygames.core.messages import Catalogue

# fmt: off
MESSAGES: Catalogue = {
    "unreadable": ("The file cannot be read: {reason}.", "ファイルを読み込めません：{reason}"),
    "directory": ("This is a directory, not a file.", "ファイルではなくフォルダです。"),
    "dealer_to_move": ("Nobody is to decide: the next move is the dealer's.", "次は配札かダイスなので、手番のプレイヤーはいません。"),
    "no_seats": ("The game {game} has one player, so it takes no seat.", "{game} は1人用なので、席は指定できません。"),
    "not_seated": ("“{seat}” is not at this table. Choose from: {choices}.", "「{seat}」はこの卓にいません。指定できる席：{choices}"),
    "not_to_move": ("{seat} has nothing to decide now. To move: {choices}.", "今は {seat} の手番ではありません。手番：{choices}"),
}
