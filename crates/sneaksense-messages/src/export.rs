//! The Export panel.

messages! {
    export { en: "Export", ja: "書き出し" }
    export_copy_mothball { en: "Copy Mothball", ja: "Mothball をコピー" }
    export_mothball_stops(tick) {
        en: "Mothball cannot express tick {tick}, where a block or Swift Sneak changes the movement. The string stops before it.",
        ja: "tick {tick} ではブロックかスニーク速度上昇が動きを変えるため、Mothball では表せません。文字列はその手前までです。",
    }
    export_no_ticks { en: "There are no ticks to export.", ja: "書き出す tick がありません。" }
    export_too_long(limit) {
        en: "Mothball strings and macros are written for up to {limit} ticks.",
        ja: "Mothball とマクロに書き出せるのは {limit} tick までです。",
    }
    export_macros { en: "Macros", ja: "マクロ" }
    export_save(format) { en: "Save {format}", ja: "{format} を保存" }
    export_macros_help {
        en: "A macro turns from yaw 0, so face 0° before you play it.",
        ja: "マクロは yaw 0 から振り向くので、再生の前に 0° を向いてください。",
    }
    export_tick { en: "Position after tick", ja: "位置を見る tick" }
    export_tick_range(last) { en: "0 (the start) to {last}", ja: "0（開始位置）から {last}" }
    export_copy_teleport { en: "Copy /tp", ja: "/tp をコピー" }
    export_yaw_wrapped(yaw) {
        en: "The yaw here is {yaw}, but /tp can only set one from −180 to 180.",
        ja: "ここでの yaw は {yaw} ですが、/tp で設定できるのは −180 から 180 までです。",
    }
    export_readout { en: "Readout", ja: "値" }
    export_game_position { en: "Game position", ja: "ゲームの座標" }
    export_game_velocity { en: "Game velocity", ja: "ゲームの速度" }
    export_mothball_position { en: "Mothball position", ja: "Mothball の座標" }
    export_mothball_velocity { en: "Mothball velocity", ja: "Mothball の速度" }
    export_readout_help {
        en: "Mothball’s position is a tick late, and its velocity is this tick’s move. b adds the hitbox’s 0.6 to the distance from 0, and mm takes it away.",
        ja: "Mothball の座標は 1 tick 遅れで、速度はこの tick の移動量です。b は 0 からの距離に当たり判定の 0.6 を足した値、mm は引いた値です。",
    }
}
