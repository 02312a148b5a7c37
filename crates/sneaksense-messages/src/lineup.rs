//! The Line-up view and its search.

messages! {
    unknown_tap(name) {
        en: "“{name}” is not a tap. Write s, u, r, a or l, then the keys, as in sW or uWA. A sprint (r) needs W.",
        ja: "「{name}」という Tap はありません。sW や uWA のように、s、u、r、a、l の後にキーを書きます。ダッシュ (r) には W が必要です。",
    }
    too_many_taps(limit) { en: "There are more taps than the limit of {limit}.", ja: "Tap の数が上限の {limit} を超えています。" }
    target_needs_axis { en: "Give x, z or both.", ja: "x か z、またはその両方を指定してください。" }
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
}
