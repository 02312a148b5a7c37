//! The Line-up view and its search.

messages! {
    unknown_tap(name) {
        en: "“{name}” is not a tap. Write s, u, r, a or l, then the keys, as in sW or uWA. A sprint (r) needs W.",
        ja: "「{name}」という Tap はありません。sW や uWA のように、s、u、r、a、l の後にキーを書きます。ダッシュ (r) には W が必要です。",
    }
    too_many_taps(limit) { en: "There are more taps than the limit of {limit}.", ja: "Tap の数が上限の {limit} を超えています。" }
    target_needs_axis { en: "Give X, Z or both.", ja: "X か Z、またはその両方を指定してください。" }
    no_footing {
        en: "The player never comes to rest on a block, so no line-up can begin.",
        ja: "プレイヤーがブロックの上で止まらないため、位置合わせを始められません。",
    }
    search_too_large(size, limit) {
        en: "These taps make {size} combinations, past the limit of {limit}. Allow fewer taps or fewer kinds.",
        ja: "組み合わせが {size} 通りあり、上限の {limit} を超えています。Tap の回数か種類を減らしてください。",
    }
    search_too_many_answers(limit, taps) {
        en: "With {taps} taps the answers pass the limit of {limit}. Allow fewer taps, or narrow the tolerance.",
        ja: "Tap {taps} 回で解の数が上限の {limit} を超えます。回数を減らすか、許容誤差を狭めてください。",
    }
    search_too_many_blocked(taps) {
        en: "Stopped at {taps} taps, because walls or edges block too many combinations. Is the target within reach?",
        ja: "壁や縁に阻まれる組み合わせが多すぎるため、Tap {taps} 回で打ち切りました。目標に届くか確認してください。",
    }

    tap_sneak { en: "Sneak", ja: "スニーク" }
    tap_walk { en: "Walk", ja: "歩き" }
    tap_sprint { en: "Sprint", ja: "ダッシュ" }
    tap_air { en: "Air", ja: "空中" }
    tap_lean { en: "Lean", ja: "寄せ" }
    tap_sneak_help {
        en: "Hold sneak, press the key for one tick, and wait until you stop.",
        ja: "スニークしたままキーを 1 tick 押し、止まるまで待ちます。",
    }
    tap_walk_help { en: "Press the key for one tick, and wait until you stop.", ja: "キーを 1 tick 押し、止まるまで待ちます。" }
    tap_sprint_help {
        en: "Hold sprint, press the key for one tick, and wait until you stop.",
        ja: "ダッシュキーを押したままキーを 1 tick 押し、止まるまで待ちます。",
    }
    tap_air_help {
        en: "Hold sneak and jump. Press the key for the first tick after take-off, and wait until you land.",
        ja: "スニークしたままジャンプし、踏み切りの次の 1 tick だけキーを押して、着地まで待ちます。",
    }
    tap_lean_help {
        en: "Sneak until a wall or an edge holds you. Let go of the key, wait, then let go of sneak.",
        ja: "壁かブロックの縁で止まるまでスニークで進みます。キーを離して少し待ち、その後スニークを離します。",
    }
    one_tap { en: "1 tap", ja: "Tap 1 回" }
    so_many_taps(count) { en: "{count} taps", ja: "Tap {count} 回" }

    lineup_picture {
        en: "The scene from above, with the target and the steps listed below. Arrow keys move the target; + and − zoom.",
        ja: "シーンを上から見た図です。目標と、下に並べた手順を描いています。矢印キーで目標を動かし、+ と − で拡大・縮小します。",
    }
    lineup_close_up { en: "Zoom to the target", ja: "目標を拡大" }
    lineup_target_x { en: "Target X", ja: "目標 X" }
    lineup_target_z { en: "Target Z", ja: "目標 Z" }
    lineup_any { en: "any", ja: "任意" }
    lineup_tolerance { en: "Tolerance ±", ja: "許容誤差 ±" }
    lineup_facing { en: "Facing", ja: "facing" }
    /// The coordinates follow this and the next three, and then comes the margin.
    lineup_hit(taps) { en: "{taps} to ", ja: "{taps}で " }
    lineup_miss(taps) { en: "A miss: {taps} to ", ja: "目標を外れます。{taps}で " }
    lineup_already_there { en: "No taps needed: the player stands at ", ja: "Tap は不要です。現在 " }
    lineup_start_misses { en: "A miss: the player stands at ", ja: "目標を外れます。現在 " }
    lineup_to_spare(margin) { en: ", with {margin} to spare.", ja: "、余裕は {margin} です。" }
    lineup_outside(margin) { en: ", {margin} outside the target.", ja: "、目標の {margin} 外側です。" }
    lineup_unsafe(tap) {
        en: "Tap {tap} goes wrong here: the player falls or does not stop.",
        ja: "{tap} 回目の Tap で失敗します。落下するか、止まれません。",
    }
    lineup_no_answer_yet { en: "No answer yet.", ja: "まだ解が見つかっていません。" }
    lineup_open_to_search {
        en: "This link holds no steps. Open it in SneakSense to find the taps.",
        ja: "このリンクには手順がありません。SneakSense で開くと Tap を探せます。",
    }
    lineup_facings(least, most) { en: "Works facing {least}° to {most}°.", ja: "facing {least}° から {most}° の範囲で成功します。" }
    lineup_one_facing { en: "Works at this facing only.", ja: "この facing でのみ成功します。" }
    lineup_play { en: "Play in Sneak", ja: "スニーク画面で再生" }
    lineup_step { en: "Step", ja: "手順" }
    lineup_steps { en: "Steps", ja: "手順" }
    lineup_taps { en: "Taps", ja: "Tap" }
    lineup_margin { en: "Margin", ja: "余裕" }
    lineup_answers { en: "Answers", ja: "解の一覧" }
    lineup_taps_allowed { en: "Taps allowed", ja: "使う Tap" }
    lineup_keys_allowed { en: "Keys", ja: "キー" }
    lineup_diagonal { en: "Diagonal", ja: "斜め" }
    lineup_most_taps { en: "Most taps", ja: "最大回数" }
    lineup_distances_help {
        en: "Each number is how far that tap gets from the start, in blocks. A dash is a fall, or a lean that nothing stops.",
        ja: "数値は、開始位置からその Tap で進む距離（マス）です。「–」は落下するか、寄せても止まらないことを表します。",
    }
    lineup_start { en: "Start", ja: "開始位置" }
    lineup_start_at(axis) { en: "Start {axis}", ja: "開始位置 {axis}" }
    lineup_edit_scene { en: "Edit blocks and effects", ja: "ブロックと効果を編集" }
    lineup_start_help {
        en: "To take the start from the game, paste F3+C or a /tp under Import.",
        ja: "ゲーム内の位置を使うには、F3+C か /tp を「読み込み」に貼り付けてください。",
    }

    search_progress { en: "Search", ja: "探索" }
    search_resume { en: "Go on", ja: "再開" }
    search_running(taps, most) { en: "Trying {taps} of up to {most} taps…", ja: "Tap {taps} 回を探索中（最大 {most} 回）…" }
    search_cancelled(taps) {
        en: "Cancelled. Every combination of fewer than {taps} taps was tried.",
        ja: "中止しました。Tap {taps} 回未満の組み合わせはすべて調べました。",
    }
    search_found_none(size, most) {
        en: "No answer in all {size} combinations of up to {most} taps, so the nearest miss is shown.",
        ja: "Tap {most} 回までの全 {size} 通りに解がないため、最も近いものを表示しています。",
    }
    search_found_one(size, most) {
        en: "The only answer in all {size} combinations of up to {most} taps.",
        ja: "Tap {most} 回までの全 {size} 通りのうち、唯一の解です。",
    }
    search_found(count, size, most) {
        en: "{count} answers in all {size} combinations of up to {most} taps.",
        ja: "Tap {most} 回までの全 {size} 通りのうち、解は {count} 個です。",
    }
    search_found_enough(count, taps) {
        en: "The first {count} answers. There are more with {taps} taps.",
        ja: "最初の {count} 個の解です。Tap {taps} 回の解はほかにもあります。",
    }
    search_leans(places) {
        en: "Up to two leans come first; places that they reach: {places}.",
        ja: "寄せは最初に 2 回まで使います（行き先は {places} か所）。",
    }
    search_scope {
        en: "Each tap must move its full distance, and none goes with its opposite.",
        ja: "各 Tap は途中で遮られないものとし、逆向きの同じ Tap とは組み合わせません。",
    }
    search_blocked(count) {
        en: "Would work on open ground, but in no order here: {count}.",
        ja: "平地なら成功しても、ここではどの順でも失敗するもの: {count} 通り。",
    }
    search_undecided(count) {
        en: "Left out with too many orders to try: {count}.",
        ja: "順序が多すぎて調べきれなかったもの: {count} 通り。",
    }
}
