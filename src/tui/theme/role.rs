//! The things that a theme gives a colour to.

use super::Texture;

/// Declares each role with its name in code, its key in a theme file, and the texture that replaces
/// it when there is no colour.
macro_rules! roles {
    ($($role:ident $key:literal $texture:ident,)*) => {
        /// A purpose that a colour is used for, such as text or a red pocket.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Role { $($role,)* }

        impl Role {
            pub(super) const ALL: &[Self] = &[$(Self::$role,)*];

            pub(super) fn key(self) -> &'static str {
                match self { $(Self::$role => $key,)* }
            }

            pub(super) fn texture(self) -> Texture {
                match self { $(Self::$role => Texture::$texture,)* }
            }
        }
    };
}

roles! {
    Background "background" Blank,
    Surface "surface" Blank,
    Border "border" Light,
    Text "text" Solid,
    Muted "muted" Medium,
    Accent "accent" Solid,
    Good "good" Solid,
    Bad "bad" Solid,
    Active "active" Solid,
    InkDark "ink-dark" Blank,
    InkLight "ink-light" Solid,

    Board "board" Blank,
    Tile "tile" Solid,
    TileEmpty "tile-empty" Light,
    TileLit "tile-lit" Medium,

    Rim "rim" Solid,
    Pointer "pointer" Solid,
    Wedge1 "wedge-1" Light,
    Wedge2 "wedge-2" Dense,
    Wedge3 "wedge-3" Medium,
    Wedge4 "wedge-4" Light,
    Wedge5 "wedge-5" Dense,
    Wedge6 "wedge-6" Medium,
    WedgeTop "wedge-top" Solid,
    WedgeDark "wedge-dark" Blank,
    WedgeLight "wedge-light" Solid,

    Cabinet "cabinet" Light,
    Reel "reel" Blank,
    Apple "apple" Solid,
    Banana "banana" Solid,
    Cherry "cherry" Solid,
    Lime "lime" Solid,
    Orange "orange" Solid,
    Peach "peach" Solid,
    Strawberry "strawberry" Solid,
    Leaf "leaf" Solid,
    Stem "stem" Solid,

    Felt "felt" Blank,
    FeltBox "felt-box" Light,
    Red "red" Medium,
    Black "black" Light,
    Green "green" Dense,
    Wood "wood" Blank,
    Ball "ball" Solid,
    Chip "chip" Solid,
    Cursor "cursor" Solid,
}

impl Role {
    /// Returns the colour of the ordinary wedge at `index`. The six colours repeat.
    pub(crate) fn wedge(index: usize) -> Self {
        const WEDGES: [Role; 6] =
            [Role::Wedge1, Role::Wedge2, Role::Wedge3, Role::Wedge4, Role::Wedge5, Role::Wedge6];
        WEDGES[index % WEDGES.len()]
    }

    /// Returns the colour of the player or team in `seat`.
    pub(crate) fn team(seat: usize) -> Self {
        // Red is not first, since it also means a mistake.
        const WEDGES: [usize; 6] = [1, 2, 4, 3, 5, 0];
        match seat {
            ..6 => Self::wedge(WEDGES[seat]),
            6 => Self::WedgeTop,
            _ => Self::WedgeLight,
        }
    }
}
