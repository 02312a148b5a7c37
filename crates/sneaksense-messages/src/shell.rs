//! The header, the shared controls and the release picker.

messages! {
    view_mouse { en: "Mouse", ja: "マウス" }
    view_yaw { en: "Yaw", ja: "Yaw" }
    view_sneak { en: "Sneak", ja: "スニーク" }
    view_lineup { en: "Line-up", ja: "位置合わせ" }
    views { en: "Views", ja: "表示" }
    language { en: "Language", ja: "言語" }
    /// Each language's own short name, which must fit a phone's header.
    own_name { en: "EN", ja: "日本語" }
    close { en: "Close", ja: "閉じる" }
    cancel { en: "Cancel", ja: "中止" }
    copy { en: "Copy", ja: "コピー" }
    copied { en: "Copied", ja: "コピーしました" }
    copy_refused { en: "The browser would not copy", ja: "コピーできませんでした" }
    click_to_copy(text) { en: "{text} (click to copy)", ja: "{text}（クリックでコピー）" }
    file_unreadable { en: "The browser could not read that file.", ja: "ファイルを読み込めませんでした。" }
    zoom_in { en: "Zoom in", ja: "拡大" }
    zoom_out { en: "Zoom out", ja: "縮小" }
    zoom_to_fit { en: "Show the whole picture", ja: "全体を表示" }
    one_block { en: "1 block", ja: "1 マス" }
    so_many_blocks(length) { en: "{length} blocks", ja: "{length} マス" }
    link_refused(cause) { en: "This link could not be opened. {cause}", ja: "このリンクは開けませんでした。{cause}" }
    address_too_long {
        en: "This scene is too large for the address bar. Save it as a file from Share.",
        ja: "このシーンは大きすぎてアドレスに入りません。「共有」からファイルに保存してください。",
    }
    open_in_full { en: "Open in SneakSense", ja: "SneakSense で開く" }
    footer {
        en: "Minecraft Java Edition, bit for bit. Builds on the work of mcpk.wiki. Not affiliated with Mojang or Microsoft.",
        ja: "Minecraft Java Edition の挙動をビット単位で再現します。mcpk.wiki の成果に基づいています。Mojang および Microsoft とは無関係です。日本語はモデルによる翻訳です。",
    }

    release { en: "Release", ja: "バージョン" }
    release_name { en: "Any release by name", ja: "バージョンを入力" }
    release_groups { en: "The releases on one button play alike.", ja: "同じボタンのバージョンは同じ挙動です。" }
    release_traced(release) {
        en: "{release} is checked against recorded traces of the game.",
        ja: "{release} はゲームの記録と照合済みです。",
    }
    release_read(release) {
        en: "{release} has no traces. Its rules were assigned by reading, and from its neighbours.",
        ja: "{release} の記録はありません。挙動は読解と前後のバージョンから割り当てています。",
    }
    release_assumed(release) {
        en: "{release} has no traces. Its rules are assumed from its neighbours.",
        ja: "{release} の記録はありません。挙動は前後のバージョンからの推定です。",
    }
    traced { en: "traced", ja: "照合済み" }
    assigned { en: "assigned", ja: "推定" }
}
