//! The colours, once, for both the canvases and the style sheets.

use std::fmt;

/// `0xRRGGBB`. It prints as CSS.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour, moved a share of the way to another.
    #[must_use]
    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix = |i: usize| (f64::from(self.rgb()[i]) * (1.0 - share) + f64::from(other.rgb()[i]) * share) as u8;
        Self(u32::from_be_bytes([0, mix(0), mix(1), mix(2)]))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

macro_rules! palette {
    ($($(#[$doc:meta])* $name:ident: $light:literal, $dark:literal;)*) => {
        /// Each colour is also the CSS variable of the same name.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct Palette {
            pub is_dark: bool,
            $($(#[$doc])* pub $name: Colour,)*
        }

        impl Palette {
            pub const LIGHT: Self = Self { is_dark: false, $($name: Colour($light)),* };
            pub const DARK: Self = Self { is_dark: true, $($name: Colour($dark)),* };

            fn variables(&self) -> String {
                [$((stringify!($name), self.$name)),*].iter().map(|(name, colour)| format!("--{name}:{colour};")).collect()
            }
        }
    };
}

palette! {
    page: 0xf6f5f1, 0x15181c;
    /// Behind pictures, fields and panels.
    paper: 0xffffff, 0x1e2228;
    ink: 0x1d2329, 0xe8eaed;
    muted: 0x5a636d, 0xa3acb7;
    /// Borders and grid lines.
    line: 0xdcdad3, 0x363c45;
    /// The player, the user's own value, and what can be pressed.
    accent: 0x0a7358, 0x4fd1a5;
    /// A pale accent, for areas.
    wash: 0xe2f2eb, 0x1c352f;
    x: 0xb4470b, 0xffa35c;
    z: 0x1663b8, 0x74b6ff;
    /// X and Z together.
    both: 0x8a35b0, 0xd79bf5;
    warning: 0x805a00, 0xf0c45a;
    danger: 0xc0262d, 0xff8a8a;
}

impl Palette {
    /// The variables for both themes.
    pub fn css() -> String {
        format!(
            ":root{{{}}}@media(prefers-color-scheme:dark){{:root{{{}}}}}",
            Self::LIGHT.variables(),
            Self::DARK.variables()
        )
    }
}
