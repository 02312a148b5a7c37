//! The Sneak view's Why, Compare, Map and Data tabs.

messages! {
    tab_why { en: "Why", ja: "理由" }
    tab_edit { en: "Edit", ja: "編集" }
    tab_compare { en: "Compare", ja: "比較" }
    tab_map { en: "Map", ja: "マップ" }
    tab_data { en: "Data", ja: "データ" }

    why_title(tick) { en: "Inside tick {tick}", ja: "{tick} tick 目の中身" }
    why_before_start { en: "Nothing has happened yet. Step to a tick.", ja: "まだ何も起きていません。tick を進めてください。" }
    why_hint { en: "Choose a step to see it in the pictures.", ja: "手順を選ぶと図に表示されます。" }
    why_wanted(parts) { en: "The velocity asks for {parts}.", ja: "速度による移動の予定は {parts} です。" }
    why_jumped { en: "The player jumps.", ja: "ジャンプします。" }
    why_hung { en: "Sneaking stops the slide down the ladder or vine.", ja: "スニークにより、はしごやツタを滑り下りなくなります。" }
    why_guard_on { en: "The edge guard is on, and looks for ground under the move.", ja: "落下防止が働き、移動先の下に地面を探します。" }
    why_x_loop { en: "X loop", ja: "X ループ" }
    why_z_loop { en: "Z loop", ja: "Z ループ" }
    why_joint_loop { en: "Joint loop", ja: "XZ ループ" }
    why_ground(parts) { en: "{parts}: ✓ ground, so it stands.", ja: "{parts}: ✓ 地面があるので確定します。" }
    why_void(parts) { en: "{parts}: ✕ void, so back off 0.05.", ja: "{parts}: ✕ 地面がないので 0.05 戻します。" }
    why_more_probes(count) { en: "{count} more probes find void.", ja: "さらに {count} 回、地面が見つかりません。" }
    why_guarded(parts) { en: "The guard leaves {parts}. The velocity is not touched.", ja: "落下防止の結果は {parts} です。速度は変わりません。" }
    why_collision(axis) { en: "Collide {axis}", ja: "{axis} の衝突" }
    why_free(amount) { en: "{amount} is free.", ja: "{amount} は妨げられません。" }
    why_clipped(wanted, allowed) { en: "A block cuts {wanted} to {allowed}.", ja: "ブロックにより {wanted} が {allowed} になります。" }
    why_stepped_up { en: "A step up gets further, and is taken.", ja: "段差を上るほうが遠くへ進めるので、上ります。" }
    no_move { en: "no move", ja: "移動なし" }
    probe_ground { en: "✓ ground", ja: "✓ 地面あり" }
    probe_void { en: "✕ void", ja: "✕ 地面なし" }
    footing_title { en: "After this tick", ja: "この tick の後" }
    footing_edge { en: "Distance left before falling:", ja: "落下までの距離:" }
    footing_far { en: "No edge is within 2 blocks.", ja: "2 マス以内に縁はありません。" }
    footing_none { en: "Nothing is under the player’s feet.", ja: "足元に何もありません。" }
    let_go_safe { en: "✓ Safe to let go of every key now.", ja: "✓ 今すべてのキーを離しても落ちません。" }
    let_go_unsafe { en: "✕ Letting go of every key now ends in a fall.", ja: "✕ 今すべてのキーを離すと落下します。" }
    let_go_after(ticks) {
        en: "Hold sneak alone for {ticks} more ticks first, and it is safe.",
        ja: "先にスニークだけを {ticks} tick 押し続ければ安全です。",
    }
    let_go_after_one { en: "Hold sneak alone for one more tick first, and it is safe.", ja: "先にスニークだけを 1 tick 押し続ければ安全です。" }
    region_legend {
        en: "From above, the green area is where the dot at the middle of the feet is supported.",
        ja: "上から見た図の緑の範囲に足元の中心（点）があれば、立っていられます。",
    }

    compare_with { en: "Compare with", ja: "比較するバージョン" }
    compare_same { en: "The two runs are the same, to the last bit.", ja: "2 つの結果はビット単位で一致します。" }
    compare_decided_at(tick) { en: "Only one falls, from tick {tick}", ja: "{tick} tick 目に片方だけが落下します" }
    compare_parts_at(tick) { en: "They part in tick {tick}", ja: "{tick} tick 目で分かれます" }
    compare_bits_at(tick) { en: "Their last digits first differ in tick {tick}", ja: "下位の桁は {tick} tick 目から異なります" }
    compare_show { en: "Show that tick", ja: "その tick を表示" }
    player_height { en: "Height", ja: "身長" }
    compare_several_rules { en: "No one rule causes it alone.", ja: "単独の規則では説明できません。" }

    map_across { en: "Across", ja: "横軸" }
    map_down { en: "Down", ja: "縦軸" }
    map_from { en: "From", ja: "始点" }
    map_to { en: "To", ja: "終点" }
    map_x { en: "Start X", ja: "開始 X" }
    map_z { en: "Start Z", ja: "開始 Z" }
    map_speed { en: "Start speed", ja: "開始速度" }
    map_height { en: "Start height", ja: "開始の高さ" }
    map_held { en: "Held", ja: "縁で停止" }
    map_stayed { en: "No edge met", ja: "縁に届かない" }
    map_walked_off { en: "Walked off", ja: "スニークせず落下" }
    map_shift_glitch { en: "Shift glitch", ja: "shift glitch" }
    map_other_fall { en: "Other fall", ja: "その他の落下" }
    map_blocked { en: "Starts in a block", ja: "ブロック内で開始" }
    map_described {
        en: "How the run ends for each start. Arrow keys move the marker, and Enter loads that run.",
        ja: "開始条件ごとの結果です。矢印キーで印を動かし、Enter で読み込みます。",
    }
    map_hint { en: "Each point is one run. Click one to load it.", ja: "1 点が 1 回の実行です。クリックすると読み込みます。" }
    map_progress { en: "Runs done", ja: "進行状況" }
    map_resume { en: "Go on", ja: "再開" }

    data_table { en: "Ticks", ja: "tick の一覧" }
    data_keys { en: "Keys", ja: "キー" }
    data_state { en: "State", ja: "状態" }
    data_position { en: "Position", ja: "座標" }
    data_velocity { en: "Velocity", ja: "速度" }
    data_all_digits { en: "All digits", ja: "全桁を表示" }
    data_save_csv { en: "Save as CSV", ja: "CSV で保存" }
    data_earlier { en: "Earlier ticks", ja: "前のページ" }
    data_later { en: "Later ticks", ja: "次のページ" }
    state_ground { en: "ground", ja: "地上" }
    state_air { en: "air", ja: "空中" }
}
