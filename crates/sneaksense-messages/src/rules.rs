//! The rules of movement that differ between releases, as the Compare tab names them.

messages! {
    rule_slowed_by {
        en: "The slowdown follows the sneak key at once up to 1.13.2. From 1.14 it outlasts the key by a tick, and from 1.15 it also starts a tick late.",
        ja: "減速は 1.13.2 まではキーと同時です。1.14 からは 1 tick 長く続き、1.15 からは開始も 1 tick 遅れます。",
    }
    rule_swift_sneak {
        en: "Swift Sneak exists from 1.19.",
        ja: "スニーク速度上昇は 1.19 からです。",
    }
    rule_square_input {
        en: "From 1.21.5 a diagonal input is worked out in a new way.",
        ja: "1.21.5 から斜め入力の計算方法が変わりました。",
    }
    rule_push_out {
        en: "What pushes a player out of a block, and how fast, changed in 1.14 and 1.16.2.",
        ja: "ブロックから押し出す条件と速さが 1.14 と 1.16.2 で変わりました。",
    }
    rule_sprint_timer {
        en: "Up to 1.8.9 a sprint ends by itself after 600 ticks.",
        ja: "1.8.9 まではダッシュが 600 tick で切れます。",
    }
    rule_sprint_starts_slowed {
        en: "From 1.21.4 a slowed player can never start a sprint.",
        ja: "1.21.4 からは減速中にダッシュを開始できません。",
    }
    rule_slowing_ends_sprint {
        en: "Sneaking ends a sprint up to 1.13.2, and again in 1.21.4 alone.",
        ja: "スニークでダッシュが止まるのは 1.13.2 までと 1.21.4 だけです。",
    }
    rule_glancing_keeps_sprint {
        en: "From 1.18 a sprint survives brushing a wall at under 8°.",
        ja: "1.18 からは 8° 未満で壁に触れてもダッシュが続きます。",
    }
    rule_cut_off {
        en: "Speeds under 0.005 become zero up to 1.8.9, and under 0.003 from 1.9.",
        ja: "速度が 0 になる下限は 1.8.9 までは 0.005、1.9 からは 0.003 です。",
    }
    rule_cut_off_by_length {
        en: "From 1.21.5 a small sideways speed is cut off as a whole, not axis by axis.",
        ja: "1.21.5 からは水平速度の下限を軸ごとではなく長さで判定します。",
    }
    rule_jump_boost_sum {
        en: "The boosts of a jump are rounded differently; that changed in 1.14, 1.17.1, 1.20 and 1.20.5.",
        ja: "ジャンプの加算の丸め方が 1.14、1.17.1、1.20、1.20.5 で変わりました。",
    }
    rule_jump_keeps_speed {
        en: "From 1.21.2 a jump keeps a greater upward speed.",
        ja: "1.21.2 からはジャンプより速い上昇速度が保たれます。",
    }
    rule_slip_depth {
        en: "Slipperiness is read 1 block under the feet up to 1.14.4, and half a block from 1.15.",
        ja: "滑りやすさを調べる深さは 1.14.4 までは 1、1.15 からは約 0.5 です。",
    }
    rule_supporting_block {
        en: "From 1.20 the block that supports the player counts as underfoot, even at an overhang.",
        ja: "1.20 からは、縁でも実際に支えているブロックが足元とみなされます。",
    }
    rule_ground_factor {
        en: "The acceleration on the ground changed in its last digits in 1.13 and 1.14.",
        ja: "地上の加速度の下位の桁が 1.13 と 1.14 で変わりました。",
    }
    rule_air_sprint {
        en: "From 1.18.2 to 1.19.3 sprinting in the air is stronger in its last digits.",
        ja: "1.18.2 から 1.19.3 は空中ダッシュの加速度がごくわずかに大きくなります。",
    }
    rule_air_sprint_lags {
        en: "Up to 1.19.3 the acceleration in the air follows the sprint a tick late.",
        ja: "1.19.3 までは空中の加速度がダッシュより 1 tick 遅れます。",
    }
    rule_steering {
        en: "The push of the keys is rounded differently from 1.14, and again from 1.17.",
        ja: "キー入力による加速の丸め方が 1.14 と 1.17 で変わりました。",
    }
    rule_ladder_descent {
        en: "The fastest slide down a ladder changed in its last digits in 1.14.",
        ja: "はしごを下りる速さの下位の桁が 1.14 で変わりました。",
    }
    rule_jump_climbs {
        en: "From 1.14 the jump key climbs ladders and vines.",
        ja: "1.14 からはジャンプキーではしごやツタを上れます。",
    }
    rule_edge_depth {
        en: "The edge guard looks 1 block down up to 1.10.2, and 0.6 from 1.11.",
        ja: "落下防止が調べる深さは 1.10.2 までは 1、1.11 からは 0.6 です。",
    }
    rule_edge_guard {
        en: "The edge guard works only on the ground up to 1.16.1. From 1.16.2 it also works just above it, though from 1.19 not while rising.",
        ja: "落下防止は 1.16.1 までは地上だけです。1.16.2 からは地面の少し上でも働きますが、1.19 からは上昇中を除きます。",
    }
    rule_edge_probe {
        en: "The edge guard probes with the whole body up to 1.20.4, and only under the feet from 1.20.5.",
        ja: "落下防止の判定は 1.20.4 までは全身、1.20.5 からは足元だけです。",
    }
    rule_fall_distance {
        en: "The distance fallen, which limits the guard in the air, is counted differently. In 1.21.4 alone it stays zero.",
        ja: "空中での落下防止を制限する落下距離の数え方が異なります。1.21.4 だけは常に 0 です。",
    }
    rule_overlap {
        en: "The tolerance of collisions came in 1.13, and changed in 1.14, 1.16 and 1.18.",
        ja: "衝突の許容誤差は 1.13 で導入され、1.14、1.16、1.18 で変わりました。",
    }
    rule_longer_axis_first {
        en: "Walls stop X before Z up to 1.13.2. From 1.14 the longer of the two goes first.",
        ja: "壁との衝突は 1.13.2 までは X、Z の順、1.14 からは移動の大きい軸が先です。",
    }
    rule_carried {
        en: "From 1.17 the game moves the position instead of the hitbox, which rounds differently.",
        ja: "1.17 からは当たり判定ではなく座標を動かすため、丸め方が異なります。",
    }
    rule_tiny_moves {
        en: "From 1.14 a move under 0.0003 is dropped; from 1.21.2, only if something was in its way.",
        ja: "1.14 からは 0.0003 未満の移動が無視されます。1.21.2 からは妨げられた場合だけです。",
    }
    rule_step_up {
        en: "Stepping up was rewritten in 1.14 and in 1.21.",
        ja: "段差を上る処理が 1.14 と 1.21 で変わりました。",
    }
    rule_wall_hit {
        en: "From 1.14 a wall must cut 0.00001 to count. From 1.14 to 1.18.1 a corner stops only Z.",
        ja: "1.14 からは 0.00001 以上妨げられると壁とみなします。1.14 から 1.18.1 は角で Z だけが止まります。",
    }
    rule_slime_bounce {
        en: "Walking on slime changed in 1.21.2, and its bounce in 26.2 and 26.3.",
        ja: "スライム上の歩行は 1.21.2、跳ね返りは 26.2 と 26.3 で変わりました。",
    }
    rule_soul_sand {
        en: "Soul sand slows once for each cell touched up to 1.14.4, and just once from 1.15.",
        ja: "ソウルサンドの減速は 1.14.4 までは触れたマスごと、1.15 からは 1 回だけです。",
    }
    rule_poses {
        en: "A sneaking player is 1.8 tall up to 1.8.9, 1.65 from 1.9 and 1.5 from 1.14.",
        ja: "スニーク中の身長は 1.8.9 までは 1.8、1.9 からは 1.65、1.14 からは 1.5 です。",
    }
    rule_ladder_thickness {
        en: "A ladder is 0.125 thick up to 1.8.9, and 0.1875 from 1.9.",
        ja: "はしごの厚さは 1.8.9 までは 0.125、1.9 からは 0.1875 です。",
    }
    rule_pane_is_cross {
        en: "A lone glass pane is a cross up to 1.8.9, and a post from 1.9.",
        ja: "単独の板ガラスは 1.8.9 までは十字形、1.9 からは柱です。",
    }
    rule_shapes_in_pieces {
        en: "From 1.13 block shapes are cut into pieces, and one layer of snow stops nothing.",
        ja: "1.13 からはブロックの形が分割され、1 層の雪には当たり判定がありません。",
    }
    rule_blue_ice {
        en: "Blue ice exists from 1.13.",
        ja: "青氷は 1.13 からです。",
    }
    rule_world_height {
        en: "The world runs from Y 0 to 255 up to 1.17.1, and from −64 to 319 from 1.18.",
        ja: "ワールドの高さは 1.17.1 までは 0 から 255、1.18 からは −64 から 319 です。",
    }
    rule_radians_by_division {
        en: "A yaw can land on another entry of the sine table; that changed in 1.9 and 1.21.11.",
        ja: "yaw から sin テーブルを引く計算が 1.9 と 1.21.11 で変わりました。",
    }
}
