//! What can be wrong with a mouse case.

messages! {
    needs_value { en: "This is missing.", ja: "この項目がありません。" }
    needs_object { en: "This must be an object.", ja: "オブジェクトが必要です。" }
    needs_text { en: "This must be a string.", ja: "文字列が必要です。" }
    needs_switch { en: "This must be true or false.", ja: "true か false が必要です。" }
    needs_moves { en: "This must be a list of moves.", ja: "マウス移動のリストが必要です。" }
    needs_move {
        en: "This must be [dx, dy] or [dx, dy, frames].",
        ja: "[dx, dy] または [dx, dy, フレーム数] の形にしてください。",
    }
    too_many_frames(most) {
        en: "These come to more than the limit of {most} frames.",
        ja: "合計が上限の {most} フレームを超えています。",
    }
}
