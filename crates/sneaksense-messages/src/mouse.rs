//! The first screen of the Mouse view, and its table.

messages! {
    mouse_sensitivity { en: "Sensitivity", ja: "マウス感度" }
    mouse_raw_value { en: "Value in options.txt", ja: "options.txt の値" }
    mouse_one_count { en: "One count turns", ja: "1 カウントの回転" }
    mouse_x_title { en: "Sensitivity, as in options.txt", ja: "マウス感度（options.txt の値）" }
    mouse_y_title { en: "Degrees a count", ja: "回転の刻み幅（度）" }
    mouse_slider_range { en: "The menu’s slider", ja: "スライダーの範囲" }
    mouse_chart_text {
        en: "A chart of degrees a count against sensitivity. It rises as a cube, from 0.0096° at the slider’s low end to 0.6144° at its high end.",
        ja: "マウス感度と 1 カウントの回転角のグラフ。3 乗で増え、スライダーの下端で 0.0096°、上端で 0.6144° です。",
    }
    mouse_answer(step, counts, angle) {
        en: "One count turns {step}°; {counts} counts turn {angle}°.",
        ja: "1 カウントで {step}°、{counts} カウントで {angle}° 回転します。",
    }
    mouse_answer_step(step) { en: "One count turns {step}°.", ja: "1 カウントで {step}° 回転します。" }
    mouse_answer_still { en: "The mouse does not turn the camera at all.", ja: "マウスを動かしても視点は回転しません。" }
    mouse_menu_shows(label) { en: "The menu shows {label}", ja: "メニューの表示: {label}" }
    mouse_read_as(percent, raw) { en: "Read as {percent}%, the value {raw}.", ja: "{percent}%（値 {raw}）として読みました。" }
    mouse_or_read_as(percent, raw) { en: "I meant {percent}%, the value {raw}", ja: "{percent}%（値 {raw}）にする" }
    mouse_wish_exact(wish, value) {
        en: "{value} turns exactly {wish}°, as nearly as a float can hold it.",
        ja: "{value} でちょうど {wish}° になります（浮動小数点数で表せる最も近い値）。",
    }
    mouse_wish_missed(wish, value, step, error) {
        en: "No value turns exactly {wish}°. The best is {value}, which turns {step}°: off by {error}°.",
        ja: "ちょうど {wish}° になる値はありません。最良の値は {value} で、{step}° 回転します（誤差 {error}°）。",
    }
    mouse_wish_refused(wish, value, release) {
        en: "A step of {wish}° would take {value}, which {release} does not accept.",
        ja: "{wish}° にするには {value} が必要ですが、{release} はこの値を受け付けません。",
    }
    mouse_use_value(value) { en: "Use {value}", ja: "{value} を使う" }
    mouse_working { en: "The working", ja: "計算過程" }
    mouse_forwards { en: "Value to degrees", ja: "値から角度へ" }
    mouse_backwards { en: "Degrees to value", ja: "角度から値へ" }
    mouse_cubed { en: "cubed, × 8", ja: "3 乗 × 8" }
    mouse_cube_root { en: "÷ 8, cube root", ja: "÷ 8、立方根" }

    mouse_remarkable { en: "Remarkable values", ja: "特筆すべき値" }
    mouse_remarkable_in(release) {
        en: "The wiki’s remarkable values, computed for {release}. Press a best value to use it.",
        ja: "wiki の特筆すべき値を {release} で計算した結果です。最良の値を押すと設定されます。",
    }
    mouse_wanted { en: "Wanted", ja: "刻み幅" }
    mouse_wiki_value { en: "The wiki’s value", ja: "wiki の値" }
    mouse_it_turns { en: "It turns", ja: "実際の回転" }
    mouse_best_value { en: "Best value", ja: "最良の値" }
    mouse_best_turns { en: "The best turns", ja: "最良の値の回転" }
    mouse_result { en: "Result", ja: "結果" }
    mouse_exact { en: "exact", ja: "正確" }
    mouse_off_by(error) { en: "off by {error}°", ja: "誤差 {error}°" }
    mouse_replaced_by(value) { en: "replaced by {value}", ja: "{value} に置換" }
}
