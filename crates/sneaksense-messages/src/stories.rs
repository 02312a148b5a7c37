//! The stories' titles and captions. A caption says what is set up; what it says of the outcome is filled in
//! from the run.

messages! {
    story { en: "Story", ja: "例" }
    own_scene { en: "Your own scene", ja: "自分のシーン" }
    own_scene_caption(ticks) { en: "A scene of {ticks} ticks.", ja: "{ticks} tick のシーンです。" }

    corner_title { en: "Into a corner", ja: "角に向かってスニーク" }
    corner_caption {
        en: "Each edge cuts its own part of the move, so a sneaking player slides into the corner.",
        ja: "角に向かってスニークします。縁ごとに移動が削られるので、縁に沿って進んでから止まります。",
    }
    instant_title { en: "When sneaking starts", ja: "スニークの発動" }
    instant_caption(pressed, slowed) {
        en: "Sneak goes down in tick {pressed}, and the edge guard is on at once. The slowdown starts in tick {slowed}.",
        ja: "{pressed} tick 目にスニークを押すと、落下防止は即座に働きます。減速は {slowed} tick 目からです。",
    }
    straight_title { en: "Speed: straight", ja: "速度: 直進" }
    diagonal_title { en: "Speed: diagonal", ja: "速度: 45°スニーク" }
    straight_caption(push) { en: "Sneaking forward from rest, the first tick moves {push}.", ja: "静止状態から前にスニークすると、最初の tick で {push} 進みます。" }
    diagonal_caption(push) {
        en: "With W and A together the first tick moves {push}: √2 times as far as with W alone.",
        ja: "W と A の同時押しでは最初の tick で {push} 進みます。W だけの √2 倍です。",
    }
    sprint_title { en: "Sprinting while sneaking", ja: "スニーク中のダッシュ" }
    sprint_survives { en: "A sprinting player starts to sneak. The sprint goes on.", ja: "ダッシュ中にスニークします。ダッシュは続きます。" }
    sprint_ends { en: "A sprinting player starts to sneak. That ends the sprint.", ja: "ダッシュ中にスニークします。ダッシュは止まります。" }
    drop_title(drop) { en: "A drop of {drop}", ja: "{drop} マスの段差" }
    drop_caption(drop, depth) {
        en: "The ground ahead is {drop} lower. The edge guard looks {depth} down for ground.",
        ja: "前方の地面は {drop} 低くなっています。落下防止は {depth} 下まで地面を探します。",
    }
    kept_velocity_title { en: "Velocity kept at an edge", ja: "縁で保持される速度" }
    kept_velocity_caption(speed) {
        en: "The edge guard cuts the move, not the velocity. The player stands still and keeps {speed} a tick.",
        ja: "落下防止が削るのは移動量だけです。止まっていても {speed} b/tick の速度が残ります。",
    }
    let_go_title { en: "Letting go at an edge", ja: "縁でキーを離す" }
    let_go_caption {
        en: "Held at the edge, the player lets go of every key at once. The kept velocity is still there.",
        ja: "縁で止まった状態から、すべてのキーを同時に離します。保持された速度は残っています。",
    }
    three_plus_one_title { en: "3+1 with no run-up", ja: "助走なし 3+1" }
    three_plus_one_caption(tick) {
        en: "Sneak diagonally into the edge to store velocity, release, then jump 3 across and 1 up. The sprint starts in tick {tick}.",
        ja: "縁に向かって45°スニークで速度をため、離してから 3+1 を跳びます。ダッシュは {tick} tick 目に始まります。",
    }
    shift_glitch_title { en: "Shift glitch", ja: "shift glitch" }
    shift_glitch_caption {
        en: "A jump up onto a narrow ledge, with sneak held for a landing at its far rim.",
        ja: "1 段上の細い足場に跳び、スニークしながら奥の縁に着地します。",
    }
    shift_glitch_jump_title { en: "Shift glitch after a full jump", ja: "平地ジャンプ後の shift glitch" }
    shift_glitch_jump_caption {
        en: "A full jump on level ground, with sneak held for a landing at the rim. The fall before it is longer than 0.6.",
        ja: "平地でジャンプし、スニークしながら縁に着地します。着地までの落下は 0.6 を超えます。",
    }
    step_fall_title { en: "Down a half step", ja: "ハーフブロックを下りる" }
    step_fall_caption {
        en: "Sneaking down onto a slab, close to its side. The half step leaves the player in the air for a moment.",
        ja: "縁の近くでハーフブロックへスニークで下ります。段差の間、少しだけ空中にいます。",
    }
    wall_fall_title { en: "A wall across a gap", ja: "隙間の向こうの壁" }
    wall_fall_caption {
        en: "With Speed X, the player starts to sneak just before a gap that has a wall behind it.",
        ja: "移動速度上昇 X で走り、壁の手前にある隙間の直前でスニークします。",
    }
    ladder_title { en: "Hanging on a ladder", ja: "はしごにつかまる" }
    ladder_caption {
        en: "The player slides down, climbs while sneaking, then holds sneak alone.",
        ja: "はしごを滑り下り、スニークしたまま上り、最後はスニークだけを押します。",
    }
    vine_title { en: "Hanging on a vine", ja: "ツタにつかまる" }
    vine_caption {
        en: "A vine has no collision box. What counts is that the middle of the feet is in its cell.",
        ja: "ツタに当たり判定はありません。足元の中心がツタのマスにあるかどうかで決まります。",
    }
    ladder_jump_title { en: "A ladder jump", ja: "はしごジャンプ" }
    ladder_jump_caption {
        en: "A jump to a single ladder. With sneak held, it is enough to get the feet into its cell.",
        ja: "1 マスのはしごへ跳びます。スニークしていれば、足元がそのマスに入るだけで止まれます。",
    }
    gap_title(gap) { en: "A gap {gap} high", ja: "高さ {gap} の隙間" }
    gap_fits(height, gap) {
        en: "Sneaking, the player is {height} tall instead of 1.8, and fits under a ceiling at {gap}.",
        ja: "スニーク中の身長は 1.8 ではなく {height} になり、高さ {gap} の隙間を通れます。",
    }
    gap_too_low(height, gap) {
        en: "Sneaking, the player is {height} tall, and does not fit under a ceiling at {gap}.",
        ja: "スニーク中の身長は {height} で、高さ {gap} の隙間は通れません。",
    }
}
