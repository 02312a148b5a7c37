//! The scene editor.

messages! {
    tool_move { en: "Move player", ja: "プレイヤー移動" }
    tool_paint { en: "Paint", ja: "配置" }
    tool_erase { en: "Erase", ja: "消去" }
    by_rectangle { en: "By rectangle", ja: "長方形で" }
    snapping { en: "Snap", ja: "スナップ" }
    level { en: "Level (Y)", ja: "高さ (Y)" }
    level_up { en: "One level up", ja: "1 段上へ" }
    level_down { en: "One level down", ja: "1 段下へ" }
    undo { en: "Undo", ja: "元に戻す" }
    redo { en: "Redo", ja: "やり直す" }
    new_scene { en: "New scene", ja: "新しいシーン" }
    save_scene { en: "Save scene file", ja: "シーンをファイルに保存" }
    open_scene { en: "Open scene file", ja: "シーンのファイルを開く" }
    move_hint {
        en: "Drag the dashed start, or the knob that it faces. In a picture, arrow keys nudge it and [ and ] turn it.",
        ja: "点線の開始位置や向きのつまみをドラッグします。図の上では矢印キーで移動、[ と ] で回転できます。",
    }
    paint_hint {
        en: "Click or drag in either picture. Or move with the arrow keys, Page Up and Page Down, and press Enter.",
        ja: "どちらの図でもクリックやドラッグができます。矢印キーと Page Up、Page Down で動かし、Enter でも置けます。",
    }
    refused_connects {
        en: "Not placed: the game would join a fence or pane to its neighbour there, and only lone posts are simulated.",
        ja: "置けません。ゲームではフェンスや板ガラスが隣とつながりますが、再現できるのは単独の柱だけです。",
    }
    refused_corners {
        en: "Not placed: the game would turn these stairs into a corner, and only straight stairs are simulated.",
        ja: "置けません。ゲームでは階段が角の形になりますが、再現できるのはまっすぐな階段だけです。",
    }

    block_stone { en: "Stone", ja: "石" }
    block_ice { en: "Ice", ja: "氷" }
    block_packed_ice { en: "Packed ice", ja: "氷塊" }
    block_blue_ice { en: "Blue ice", ja: "青氷" }
    block_slime { en: "Slime", ja: "スライム" }
    block_soul_sand { en: "Soul sand", ja: "ソウルサンド" }
    block_carpet { en: "Carpet", ja: "カーペット" }
    block_fence { en: "Lone fence post", ja: "単独のフェンス" }
    block_pane { en: "Lone glass pane", ja: "単独の板ガラス" }
    block_slab { en: "Slab", ja: "ハーフブロック" }
    block_trapdoor { en: "Closed trapdoor", ja: "閉じたトラップドア" }
    block_stairs { en: "Straight stairs", ja: "まっすぐな階段" }
    block_snow { en: "Snow", ja: "雪" }
    block_ladder { en: "Ladder", ja: "はしご" }
    block_vine { en: "Vine", ja: "ツタ" }
    block_form { en: "Form", ja: "形" }
    half_bottom { en: "bottom", ja: "下付き" }
    half_top { en: "top", ja: "上付き" }
    side_north { en: "north", ja: "北" }
    side_south { en: "south", ja: "南" }
    side_east { en: "east", ja: "東" }
    side_west { en: "west", ja: "西" }
    form_facing(side) { en: "facing {side}", ja: "{side}向き" }
    form_on_side(side) { en: "on the {side} side", ja: "{side}側" }
    form_layers(layers, height) { en: "layers: {layers} ({height} high)", ja: "{layers} 層（高さ {height}）" }

    keys_title { en: "Keys", ja: "キー入力" }
    lanes_described {
        en: "A lane for each key. Drag along one to press or release it; the runs below do the same by keyboard.",
        ja: "キーごとのレーンです。ドラッグで押す、離すを切り替えます。キーボードでは下の一覧から編集できます。",
    }
    run_number(number) { en: "Run {number}", ja: "区間 {number}" }
    run_ticks { en: "Ticks", ja: "tick 数" }
    run_yaw { en: "Yaw", ja: "yaw" }
    run_add { en: "Add a run", ja: "区間を追加" }
    run_remove { en: "Remove this run", ja: "この区間を削除" }
    runs_shown(first, last, count) {
        en: "Runs {first} to {last} of {count}. Move the playhead to reach the others.",
        ja: "{count} 区間のうち {first} から {last} を表示中です。ほかは再生位置を動かすと表示されます。",
    }
    start_title { en: "Start", ja: "開始条件" }
    start_velocity(axis) { en: "Velocity {axis}", ja: "速度 {axis}" }
    start_on_ground { en: "On the ground", ja: "地上" }
    effect_speed { en: "Speed", ja: "移動速度上昇" }
    effect_slowness { en: "Slowness", ja: "移動速度低下" }
    effect_jump_boost { en: "Jump Boost", ja: "跳躍力上昇" }
    effect_swift_sneak { en: "Swift Sneak", ja: "スニーク速度上昇" }
    effects_title { en: "Effect levels", ja: "効果のレベル" }

    play_live { en: "Play live", ja: "自分で操作" }
    live_stop { en: "Stop and keep the run", ja: "終了して記録する" }
    live_hint {
        en: "W A S D move, Space jumps, Shift sneaks, R sprints, Q and E turn. The first key starts the run, and Escape ends it.",
        ja: "W A S D で移動、Space でジャンプ、Shift でスニーク、R でダッシュ、Q と E で回転します。最初のキーで始まり、Escape で終了します。",
    }
    live_status(ticks) { en: "Live: tick {ticks}", ja: "操作中: {ticks} tick" }
}
