from pygames.core.messages import Catalogue

MESSAGES: Catalogue = {
    "no_node": (
        "Building the site needs Node.js {version} or later with npm, and “{program}” is not on the PATH.",
        "サイトのビルドにはNode.js {version}以降とnpmが必要ですが、PATHに「{program}」が見つかりません。",
    ),
    "old_node": (
        "Building the site needs Node.js {version} or later; this is {found}.",
        "サイトのビルドにはNode.js {version}以降が必要です。現在のバージョンは{found}です。",
    ),
    "tool_failed": (
        "{tool} failed: {reason}",
        "{tool} が失敗しました：{reason}",
    ),
    "cache": (
        "The cache {path} cannot be used: {reason}. Set PYGAMES_CACHE to another folder.",
        "キャッシュ {path} を使えません（{reason}）。PYGAMES_CACHE に別のフォルダーを指定してください。",
    ),
    "directory": (
        "The site cannot be written to {path}: {reason}.",
        "{path} にサイトを書き込めません（{reason}）。",
    ),
    "foreign_file": (
        "{path} is not from an earlier build and would be overwritten. Move it, or choose another folder.",
        "{path} は以前のビルドで作られたファイルではないため、上書きできません。移動するか、別のフォルダーを指定してください。",
    ),
    "unknown_icon": (
        "{file} lists the icon “{name}”, which the icon set does not have.",
        "{file} にあるアイコン「{name}」は、アイコン集に存在しません。",
    ),
    "port_busy": (
        "Port {port} is in use. Choose another with --port.",
        "ポート{port}は使用中です。--port で別の番号を指定してください。",
    ),
    "address": (
        "Cannot listen on {host}, port {port}: {reason}.",
        "{host} のポート{port}で待ち受けできません（{reason}）。",
    ),
}
