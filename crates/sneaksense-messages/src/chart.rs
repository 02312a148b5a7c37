//! The controls of a chart.

messages! {
    chart_log { en: "Log", ja: "対数" }
    chart_keys {
        en: "Drag the point, or use the arrow keys. With Shift they pan, and + and − zoom.",
        ja: "点をドラッグするか、矢印キーで動かします。Shift と一緒に押すと表示範囲が動き、+ と − で拡大・縮小します。",
    }
}
