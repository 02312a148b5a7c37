//! What can be wrong with a mouse case.

messages! {
    needs_move {
        en: "This must be [dx, dy] or [dx, dy, frames].",
        ja: "[dx, dy] または [dx, dy, フレーム数] の形にしてください。",
    }
    too_many_frames(most) {
        en: "These come to more than the limit of {most} frames.",
        ja: "合計が上限の {most} フレームを超えています。",
    }
}
