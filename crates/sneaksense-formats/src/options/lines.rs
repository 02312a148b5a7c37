//! Lines and keys.

use sneaksense_core::version::LineCut;

use crate::typed::narrowed;

/// Keys that the game writes, from several eras, by which a file shows that it is an options.txt.
#[rustfmt::skip]
const GAME_KEYS: &[&str] = &[
    "ao", "attackIndicator", "autoJump", "biomeBlendRadius", "bobView", "chatOpacity", "chatScale", "chatVisibility",
    "darkMojangStudiosBackground", "difficulty", "enableVsync", "entityDistanceScaling", "entityShadows",
    "fancyGraphics", "forceUnicodeFont", "fov", "fovEffectScale", "fullscreen", "gamma", "graphicsMode",
    "graphicsPreset", "guiScale", "incompatibleResourcePacks", "joinedFirstServer", "lang", "lastServer", "mainHand",
    "maxFps", "mipmapLevels", "mouseWheelSensitivity", "narrator", "onboardAccessibility", "particles",
    "pauseOnLostFocus", "rawMouseInput", "renderClouds", "renderDistance", "resourcePacks", "showSubtitles",
    "simulationDistance", "skipMultiplayerWarning", "toggleCrouch", "toggleSprint", "tutorialStep",
];
const GAME_KEY_PREFIXES: [&str; 3] = ["key_key.", "soundCategory_", "modelPart_"];

/// The lines of a text with their numbers. As in Java, a lone CR ends a line too.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// The value that `line` gives to `key`, if the game finds one there.
pub fn value_of<'a>(line: &'a str, key: &str, cut: LineCut) -> Option<&'a str> {
    let line = if cut == LineCut::FirstRunOfColons { line.trim_start_matches(':') } else { line };
    let rest = line.strip_prefix(key)?.strip_prefix(':')?;
    let after_colons = Some(rest.trim_start_matches(':')).filter(|value| !value.is_empty());
    match cut {
        LineCut::EveryColon => after_colons.and(rest.split(':').next()),
        LineCut::FirstRunOfColons => after_colons,
        LineCut::FirstColon => Some(rest),
    }
}

/// Whether a person would take `line` to set `key`, whatever its letter case, spaces and separator.
pub fn resembles(line: &str, key: &str) -> bool {
    let start = line.trim_start();
    let end = start.char_indices().nth(key.len() + 1).map_or(start.len(), |(index, _)| index);
    narrowed(&start[..end]).split_at_checked(key.len()).is_some_and(|(name, after)| {
        name.eq_ignore_ascii_case(key) && after.chars().all(|c| c.is_whitespace() || matches!(c, ':' | '='))
    })
}

/// Whether the game could have written `line`. A space after the colon marks other formats, such as YAML.
pub fn is_game_option(line: &str) -> bool {
    line.trim().split_once(':').is_some_and(|(key, value)| {
        let known = GAME_KEYS.contains(&key) || GAME_KEY_PREFIXES.iter().any(|prefix| key.starts_with(prefix));
        let data_version = key == "version" && value.parse::<u32>().is_ok_and(|number| number >= 100);
        (known || data_version) && !value.starts_with(' ')
    })
}
