//! The Yaw view.

messages! {
    yaw_name { en: "Yaw", ja: "yaw" }
    yaw_x_title { en: "Size of yaw, in degrees", ja: "yaw の大きさ（度）" }
    yaw_y_title { en: "Gap between floats, in degrees", ja: "浮動小数点数の間隔（度）" }
    yaw_chart_text {
        en: "A chart of the gap between floats against the size of yaw, on logarithmic axes. The gap doubles each time the yaw does.",
        ja: "yaw の大きさと浮動小数点数の間隔の両対数グラフ。yaw が 2 倍になるたびに間隔も 2 倍になります。",
    }
    yaw_readout(size, gap) { en: "{size}° → steps of {gap}°", ja: "{size}° → {gap}° 刻み" }
    yaw_lost_above { en: "↑ One count lost", ja: "↑ 1 カウント消失" }
    yaw_half_steps { en: "0.5° steps", ja: "0.5° 刻み" }
    yaw_whole_steps { en: "1° steps", ja: "1° 刻み" }
    yaw_freeze_positive { en: "Freeze (+)", ja: "移動停止（+）" }
    yaw_freeze_negative { en: "Freeze (−)", ja: "移動停止（−）" }
    yaw_hang { en: "Hang", ja: "ハング" }

    yaw_facing { en: "Facing in F3", ja: "F3 の facing" }
    yaw_gap { en: "Gap between floats", ja: "浮動小数点数の間隔" }
    yaw_strength { en: "Strength of movement", ja: "移動の強さ" }
    yaw_south { en: "south", ja: "南" }
    yaw_west { en: "west", ja: "西" }
    yaw_north { en: "north", ja: "北" }
    yaw_east { en: "east", ja: "東" }
    /// The letters of north, east, south and west, in that order.
    compass_letters { en: "NESW", ja: "北東南西" }
    yaw_figure(direction, gain) {
        en: "The forward key moves the player towards facing {direction}, at {gain} times the usual strength.",
        ja: "前進キーで facing {direction} の方向へ、通常の {gain} 倍の強さで進みます。",
    }
    yaw_becomes(float) { en: "As a float, this is {float}.", ja: "浮動小数点数では {float} になります。" }

    yaw_count_turns(degrees, percent) {
        en: "At this yaw and {percent}% sensitivity, one count turns {degrees}°.",
        ja: "この yaw では、感度 {percent}% の 1 カウントで {degrees}° 回転します。",
    }
    yaw_count_lost(percent, counts, degrees) {
        en: "At this yaw and {percent}% sensitivity, one count is lost; {counts} at once turn {degrees}°.",
        ja: "この yaw では、感度 {percent}% の 1 カウントは失われます。一度に {counts} カウント動かすと {degrees}° 回転します。",
    }
    yaw_never_turns(percent) {
        en: "At this yaw and {percent}% sensitivity, the mouse cannot turn the camera.",
        ja: "この yaw では、感度 {percent}% のマウス操作で視点は回転しません。",
    }
    yaw_is_half_angle(gain) {
        en: "It is a half angle, which multiplies movement by {gain}.",
        ja: "Half Angle のため、移動が {gain} 倍になります。",
    }
    yaw_fading {
        en: "The keys move the player along one axis only, and ever more weakly.",
        ja: "キーでは 1 つの軸にしか進めず、その力も弱くなっていきます。",
    }
    yaw_frozen { en: "The player is frozen: the keys give a creep at most.", ja: "移動は止まり、キーを押してもほとんど進みません。" }
    yaw_hangs { en: "Any turn here hangs the game.", ja: "ここで視点を回すとゲームがハングします。" }

    yaw_tab_angles { en: "Angles", ja: "角度" }
    yaw_tab_limits { en: "Limits", ja: "限界" }
    yaw_angles_caption { en: "What the game makes of this yaw", ja: "ゲーム内でのこの yaw の扱い" }
    yaw_quantity { en: "Quantity", ja: "項目" }
    yaw_value { en: "Value", ja: "値" }
    yaw_float { en: "As a float", ja: "浮動小数点数としての値" }
    yaw_facing_full { en: "Facing", ja: "facing" }
    yaw_sine_entry { en: "Sine entry", ja: "sin の番号" }
    yaw_cosine_entry { en: "Cosine entry", ja: "cos の番号" }
    yaw_sine { en: "Sine", ja: "sin" }
    yaw_cosine { en: "Cosine", ja: "cos" }
    yaw_gain { en: "Half-angle gain", ja: "Half Angle の倍率" }
    yaw_direction { en: "Direction of movement", ja: "移動の方向" }
    yaw_significant { en: "Significant angle", ja: "significant angle" }
    yaw_gaining { en: "Faster half angle", ja: "速くなる Half Angle" }
    yaw_float_step { en: "Float", ja: "浮動小数点数" }
    yaw_neighbours { en: "Neighbouring angles", ja: "前後の角度" }
    yaw_step_to { en: "Step to", ja: "移動先" }
    yaw_none { en: "none", ja: "なし" }
    yaw_angles_explained {
        en: "The game moves by a table of 65,536 sines, one for each significant angle. At a half angle its sine and cosine come from different angles, which changes the speed.",
        ja: "ゲームは 65,536 個の sin の表で移動を計算し、その 1 つずつが significant angle に対応します。Half Angle では sin と cos が別の角度から読まれ、速度が変わります。",
    }
    yaw_previous { en: "Previous", ja: "前" }
    yaw_next { en: "Next", ja: "次" }

    yaw_limits_caption { en: "Turning from yaw 0", ja: "yaw 0 から回した場合" }
    yaw_raw_value(value) { en: "The value {value}", ja: "値 {value}" }
    yaw_mark { en: "Mark", ja: "現象" }
    yaw_counts { en: "Counts, turning fast", ja: "カウント（速く回す）" }
    yaw_distance { en: "Mouse distance", ja: "マウスの移動距離" }
    yaw_slowly { en: "One count at a time", ja: "1 カウントずつ" }
    yaw_slow_counts(counts) { en: "{counts} counts", ja: "{counts} カウント" }
    yaw_stalls(yaw, counts) {
        en: "Stalls first, at {yaw}. It takes {counts} counts at once.",
        ja: "先に {yaw} で止まります。一度に {counts} カウント必要です。",
    }
    yaw_unreachable { en: "This sensitivity stalls first.", ja: "この感度では先に止まります。" }
    yaw_not_in(release) { en: "Does not happen in {release}.", ja: "{release} では起きません。" }
}
