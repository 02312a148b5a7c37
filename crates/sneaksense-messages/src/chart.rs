//! The controls of a chart.

messages! {
    chart_zoom_in { en: "Zoom the chart in", ja: "グラフを拡大" }
    chart_zoom_out { en: "Zoom the chart out", ja: "グラフを縮小" }
    chart_reset { en: "Reset the chart", ja: "グラフの範囲を戻す" }
    chart_log { en: "Log", ja: "対数" }
    chart_keys {
        en: "Drag the point, or use the arrow keys. With Shift they pan, and + and − zoom.",
        ja: "点をドラッグするか、矢印キーで動かします。Shift と一緒に押すと表示範囲が動き、+ と − で拡大・縮小します。",
    }
}
