//! Reading and writing Mothball strings.

messages! {
    mothball_at(word, place, cause) {
        en: "“{word}” at character {place}: {cause}",
        ja: "{place} 文字目の「{word}」: {cause}",
    }
    mothball_unsupported {
        en: "This word is not supported. SneakSense reads Mothball’s movements, setters and outputs.",
        ja: "この語には対応していません。読み込めるのは Mothball の移動、設定、出力の語です。",
    }
    mothball_modifiers {
        en: "Modifiers in square brackets are not supported.",
        ja: "角かっこの修飾子には対応していません。",
    }
    mothball_not_a_word { en: "This is not a Mothball word.", ja: "Mothball の語ではありません。" }
    mothball_brackets {
        en: "A bracket or comment is not closed, or brackets nest too deeply.",
        ja: "かっこやコメントが閉じていないか、かっこの入れ子が深すぎます。",
    }
    mothball_open_comment { en: "A comment needs a second # to end it.", ja: "コメントの終わりにも # が必要です。" }
    mothball_not_arithmetic {
        en: "Write a number, or arithmetic with + - * / ** and variables set by var.",
        ja: "数値か、+ - * / ** と var で定めた変数による式を書いてください。",
    }
    mothball_too_few_arguments { en: "An argument is missing.", ja: "引数が足りません。" }
    mothball_too_many_arguments { en: "There are too many arguments.", ja: "引数が多すぎます。" }
    mothball_too_many_variables(most) { en: "The limit is {most} variables.", ja: "変数は {most} 個までです。" }
    mothball_too_many_repeats {
        en: "The repeats pass the limit of about a million words.",
        ja: "繰り返しが上限の約 100 万語を超えています。",
    }
    mothball_too_long(most) {
        en: "This is longer than the limit of {most} characters for a Mothball string.",
        ja: "Mothball の文字列の上限である {most} 文字を超えています。",
    }
    mothball_keys {
        en: "The keys can be w, a, s, d, wa, wd, sa or sd. A stop and a 45 take none.",
        ja: "キーは w、a、s、d、wa、wd、sa、sd のいずれかです。stop と 45 には付けられません。",
    }
    mothball_late {
        en: "Setting this after the first tick is impossible in the game.",
        ja: "最初の tick より後でこれを変えることは、ゲームでは不可能です。",
    }
    mothball_conditions_change {
        en: "A change of slip, speed or slow during a run is not supported.",
        ja: "途中で slip、speed、slow を変えることには対応していません。",
    }
    mothball_slip {
        en: "This slip is not supported. Floors are stone (0.6), ice (0.98) or blue ice (0.989).",
        ja: "この slip には対応していません。床は石 (0.6)、氷 (0.98)、青氷 (0.989) のいずれかです。",
    }
    mothball_other_rule(release) {
        en: "This value is impossible in {release}. Name a release that has it with version(…).",
        ja: "この値は {release} では不可能です。該当するバージョンを version(…) で指定してください。",
    }
    mothball_impossible(tick, release, truth) {
        en: "Tick {tick} is impossible in {release}: {truth}",
        ja: "tick {tick} は {release} では不可能です。{truth}",
    }
    mothball_on_ground { en: "the player is on the ground, not in the air.", ja: "プレイヤーは空中ではなく地上にいます。" }
    mothball_in_air { en: "the player is in the air, not on the ground.", ja: "プレイヤーは地上ではなく空中にいます。" }
    mothball_still_sprinting {
        en: "the player is still sprinting. A sprint goes on while W is held.",
        ja: "プレイヤーはまだダッシュしています。W を押している間はダッシュが続きます。",
    }
    mothball_sprint_needs_forward { en: "a sprint needs W.", ja: "ダッシュには W が必要です。" }
    mothball_wall_ends_sprint { en: "a wall has ended the sprint.", ja: "壁に当たってダッシュが止まっています。" }
    mothball_no_sneaking_sprint {
        en: "the player cannot sprint while slowed by sneaking.",
        ja: "スニークで減速している間はダッシュできません。",
    }
    mothball_scene_decides {
        en: "Your scene decides the start and the ground, so x, z, | and slip only affect the outputs.",
        ja: "開始位置と床は現在のシーンのものを使います。x、z、|、slip は出力にだけ影響します。",
    }
    mothball_more_outputs(count) { en: "Outputs not shown: {count}.", ja: "ほか {count} 件の出力は省略しました。" }
}
