//! The Share dialog.

messages! {
    share { en: "Share", ja: "共有" }
    share_link { en: "Link", ja: "リンク" }
    share_copy_link { en: "Copy link", ja: "リンクをコピー" }
    share_wiki { en: "Wiki", ja: "Wiki" }
    share_site { en: "Web page", ja: "Web ページ" }
    share_static { en: "No scripts", ja: "スクリプトなし" }
    share_wikitext { en: "Wikitext", ja: "ウィキテキスト" }
    share_html { en: "HTML", ja: "HTML" }
    share_table { en: "The table as wikitext", ja: "表のウィキテキスト" }
    share_wiki_hint { en: "An administrator installs the gadget once:", ja: "管理者が最初に一度ガジェットを導入します:" }
    share_wiki_setup { en: "set-up page", ja: "導入手順" }
    share_site_hint { en: "For any site that lets you write HTML.", ja: "HTML を書けるサイトで使えます。" }
    share_static_hint { en: "For wikis that allow no script, such as Fandom.", ja: "Fandom など、スクリプトを使えない Wiki 向けです。" }
    share_save_svg { en: "Save the chart as SVG", ja: "グラフを SVG で保存" }
    share_preview { en: "Preview", ja: "プレビュー" }
    share_too_long(length, limit) {
        en: "This link has {length} characters. Past {limit}, chat programs refuse or cut it: send the scene file instead.",
        ja: "このリンクは {length} 文字あります。{limit} 文字を超えるとチャットで送れないことがあるため、シーンのファイルを使ってください。",
    }
    share_first_rows(rows) { en: "The table holds the first {rows} ticks. The Data tab saves them all.", ja: "表は最初の {rows} tick です。全体は「データ」から保存できます。" }
}
