//! Macros, commands and the Import control.

messages! {
    macro_unknown {
        en: "This is not a macro. An MPK CSV has a header with ANGLE_X, W, A, S, D, SPRINT, SNEAK and JUMP, and a Cyv JSON starts with [.",
        ja: "マクロではありません。MPK CSV には ANGLE_X、W、A、S、D、SPRINT、SNEAK、JUMP の見出し行があり、Cyv JSON は [ で始まります。",
    }
    macro_empty { en: "This macro has no ticks.", ja: "このマクロには tick がありません。" }
    macro_at_line(line, cause) { en: "Line {line}: {cause}", ja: "{line} 行目: {cause}" }
    macro_at_row(row, cause) { en: "Row {row}: {cause}", ja: "{row} 番目の行: {cause}" }
    macro_column_missing(name) { en: "The header has no {name} column.", ja: "見出し行に {name} の列がありません。" }
    macro_row_length(found, wanted) {
        en: "This row has {found} values instead of {wanted}.",
        ja: "値が {wanted} 個必要ですが、{found} 個あります。",
    }
    macro_not_true_or_false(text) { en: "“{text}” is neither true nor false.", ja: "「{text}」は true でも false でもありません。" }
    macro_clicks { en: "The macro’s mouse clicks are left out.", ja: "マクロのマウスクリックは読み込みません。" }
    macro_positions {
        en: "The macro’s position and velocity columns are left out. Its keys and turns are read.",
        ja: "マクロの座標と速度の列は読み込みません。キーと振り向きを読み込みました。",
    }

    command_shape {
        en: "Paste one F3+C line, or a command such as /tp @s 0.3 64.0 0.5 -90 0.",
        ja: "F3+C の 1 行か、/tp @s 0.3 64.0 0.5 -90 0 のようなコマンドを貼り付けてください。",
    }
    command_local { en: "Coordinates with ^ are not supported.", ja: "^ を使った座標には対応していません。" }
    command_start(x, y, z, yaw) {
        en: "The start is now X {x}, Y {y}, Z {z}, yaw {yaw}.",
        ja: "開始位置を X {x}、Y {y}、Z {z}、yaw {yaw} にしました。",
    }
    command_rounded(uncertainty) {
        en: "F3+C rounds to two decimals, so each number is only good to ±{uncertainty}. For a finer line-up, start by leaning on a wall.",
        ja: "F3+C は小数 2 桁に丸めるため、各値には ±{uncertainty} の誤差があります。より細かく合わせるには、まず壁に寄せてください。",
    }
    command_centred {
        en: "A whole X or Z means the middle of that block, as in the game.",
        ja: "ゲームと同じく、整数の X と Z はブロックの中心を指します。",
    }
    command_blocks_moved {
        en: "The blocks were far from there, so they moved along with the player.",
        ja: "ブロックが離れていたため、プレイヤーと一緒に移動しました。",
    }

    import_nothing { en: "There is nothing to import.", ja: "読み込む内容がありません。" }
    import { en: "Import", ja: "読み込み" }
    import_label {
        en: "Paste Mothball, a macro, F3+C, a /tp, options.txt, a scene or a link, or drop a file here",
        ja: "Mothball、マクロ、F3+C、/tp、options.txt、シーン、リンクを貼り付けるか、ファイルをここにドロップ",
    }
    import_text { en: "Import text", ja: "テキストを読み込む" }
    import_file { en: "Choose a file", ja: "ファイルを選ぶ" }
    import_keep_scene { en: "Play Mothball and macros on my blocks", ja: "Mothball とマクロを現在のブロックの上で再生" }
    import_done(ticks, release) {
        en: "Imported for {release}. Ticks: {ticks}.",
        ja: "読み込みました（{release}、{ticks} tick）。",
    }
    import_done_link { en: "Link opened.", ja: "リンクを開きました。" }
    import_done_options { en: "Mouse settings imported.", ja: "マウスの設定を読み込みました。" }
    import_done_start { en: "Start imported.", ja: "開始位置を読み込みました。" }
    import_failed(cause) { en: "Nothing was imported. {cause}", ja: "読み込めませんでした。{cause}" }
}
