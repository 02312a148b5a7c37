//! The tabs of the Mouse view.

messages! {
    mouse_tab_table { en: "Table", ja: "表" }
    mouse_tab_turns { en: "Turns", ja: "回転" }
    mouse_tab_try { en: "Try it", ja: "試す" }

    turns_angle { en: "Angle", ja: "角度" }
    turns_heading { en: "Where the turn lands", ja: "回転の到達点" }
    turns_caption(counts, angle, entry) {
        en: "{counts} counts come nearest to {angle}°, whose sine entry is {entry}.",
        ja: "{angle}°（sin の番号 {entry}）に最も近いのは {counts} カウントです。",
    }
    turns_none {
        en: "At this sensitivity the angle takes too many counts, or the camera does not turn.",
        ja: "この感度では、必要なカウントが多すぎるか、視点が回転しません。",
    }
    turns_way { en: "From yaw 0", ja: "yaw 0 から" }
    turns_flick { en: "In one flick", ja: "一度に動かす" }
    turns_slow { en: "One count at a time", ja: "1 カウントずつ" }
    turns_yaw { en: "Yaw reached", ja: "到達する yaw" }
    turns_error { en: "Error", ja: "誤差" }
    turns_entry { en: "Sine entry", ja: "sin の番号" }
    turns_other_entry(entry) { en: "{entry} (misses)", ja: "{entry}（ずれ）" }
    exact_heading { en: "Exact near mine", ja: "今の感度に近い正確な値" }
    exact_caption(angle) {
        en: "These turn exactly {angle}°, in one flick or count by count. Press one to use it, with the DPI that keeps your feel.",
        ja: "一度に動かしても 1 カウントずつでも、ちょうど {angle}° になる値です。値を押すと、今の操作感を保つ DPI とともに設定されます。",
    }
    exact_none(angle) {
        en: "No value near yours adds up to exactly {angle}°. Try an angle that a float holds exactly, such as 45 or 22.5, or a sensitivity in the slider’s range.",
        ja: "ちょうど {angle}° になる値は近くにありません。45 や 22.5 のように浮動小数点数で正確に表せる角度か、スライダーの範囲内の感度を試してください。",
    }
    exact_value { en: "Value", ja: "値" }
    exact_step { en: "Step", ja: "刻み幅" }
    exact_counts { en: "Counts", ja: "カウント" }
    exact_menu { en: "Menu", ja: "メニュー" }

    dpi_label { en: "Mouse DPI", ja: "マウスの DPI" }
    dpi_cm { en: "Centimetres a turn", ja: "1 回転の距離（cm）" }
    dpi_inches { en: "Inches a turn", ja: "1 回転の距離（インチ）" }
    dpi_answer(dpi, cm, inches) {
        en: "At {dpi} DPI, a full turn takes {cm} cm ({inches} inches).",
        ja: "{dpi} DPI では、1 回転に {cm} cm（{inches} インチ）動かします。",
    }
    dpi_distance_sets { en: "A new distance changes", ja: "距離を変えたときに合わせる項目" }
    dpi_out_of_reach(least, most) {
        en: "That would take a DPI outside {least} to {most}.",
        ja: "DPI が {least}〜{most} の範囲を超えてしまいます。",
    }

    file_read_heading { en: "Read your file", ja: "ファイルを読み込む" }
    file_drop { en: "Drop options.txt here, or", ja: "options.txt をここにドロップ、または" }
    file_choose { en: "Choose the file", ja: "ファイルを選択" }
    file_paste { en: "Paste its text here", ja: "内容をここに貼り付け" }
    file_private {
        en: "It stays on this device. Only its release and mouse settings are read.",
        ja: "ファイルはこの端末から出ません。バージョンとマウス設定だけを読みます。",
    }
    file_from_release(release, value) {
        en: "The file is from {release}. The game will use {value}.",
        ja: "{release} のファイルです。ゲームは {value} を使います。",
    }
    file_no_release(release, value) {
        en: "The file names no release, so it is read as {release}. The game will use {value}.",
        ja: "バージョンの記載がないため、{release} として読みました。ゲームは {value} を使います。",
    }
    file_inverted { en: "The mouse is inverted.", ja: "マウス操作の反転がオンです。" }
    file_write_heading { en: "Put this value in the game", ja: "この値をゲームに設定する" }
    file_menu_will_show(label) { en: "The menu will show “{label}”.", ja: "メニューには「{label}」と表示されます。" }
    file_how {
        en: "Close the game, then replace the mouseSensitivity line in .minecraft/options.txt. Some servers forbid editing this file, so check their rules.",
        ja: "ゲームを終了してから、.minecraft/options.txt の mouseSensitivity の行を置き換えてください。このファイルの編集を禁止しているサーバーもあるため、ルールを確認してください。",
    }
    file_standard_settings {
        en: "With the StandardSettings mod, set the value there too, or each new world resets it.",
        ja: "StandardSettings MOD を使っている場合は、そちらにも設定してください。新しいワールドごとに元に戻ります。",
    }
    slider_reaches { en: "The slider can reach this value.", ja: "スライダーでこの値に設定できます。" }
    slider_reaches_at(scale) {
        en: "The slider can reach this value at GUI scale {scale}.",
        ja: "GUI の大きさが {scale} のとき、スライダーでこの値に設定できます。",
    }
    slider_misses(nearest) {
        en: "The slider cannot reach this value; a position near it is {nearest}.",
        ja: "スライダーではこの値に設定できません。近い位置は {nearest} です。",
    }
    slider_outside { en: "The slider cannot reach this value.", ja: "スライダーではこの値に設定できません。" }

    pad_name { en: "Try-it pad: a compass and a pitch gauge", ja: "お試しパッド（方位と pitch の表示）" }
    pad_start {
        en: "Click to take the pointer, drag with a finger, or press the arrow keys (Shift for 100 counts).",
        ja: "クリックでマウス操作を開始します。指でのドラッグや矢印キー（Shift で 100 カウント）も使えます。",
    }
    pad_locked { en: "Move the mouse. Esc gives the pointer back.", ja: "マウスを動かしてください。Esc で終了します。" }
    pad_not_raw {
        en: "This browser cannot give raw counts here, so the system’s pointer speed and acceleration affect the turn.",
        ja: "このブラウザーでは生のカウントを取得できないため、OS のポインター速度と加速の影響を受けます。",
    }
    pad_no_lock {
        en: "The browser would not hand over the pointer. Drag instead: a pixel stands for a count, so these are not raw counts.",
        ja: "ポインターを取得できませんでした。代わりにドラッグしてください。1 ピクセルを 1 カウントとして扱うため、生のカウントではありません。",
    }
    pad_pitch { en: "Pitch", ja: "pitch" }
    pad_invert { en: "Invert mouse", ja: "マウス操作の反転" }
    pad_invert_x { en: "Invert X", ja: "左右の反転" }
    pad_spyglass { en: "Spyglass", ja: "望遠鏡" }
    pad_smooth { en: "Smooth camera", ja: "滑らかな視点移動" }
    pad_reset { en: "Back to yaw 0", ja: "yaw 0 に戻す" }
}
