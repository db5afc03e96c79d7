//! Shares a list with pupils: as a link, as a QR code of that link, or as a saved page.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use crate::packs::{Source, link};
use crate::text::sentence;
use crate::tui::context::{Context, Effect, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{Keymap, Keys};
use crate::tui::stage;
use crate::tui::widgets::{
    ClickTargets, DialogBox, Field, FieldView, FormAction, FormState, QrCode,
};

pub(super) const KEYS: Keys = Keys::new("s", &[Char('s')]);
pub(super) const DETAIL: &str = "Give pupils a link or a QR code on which they practise the list";
pub(super) const SAVE_PAGE: Keys = Keys::new("w", &[Char('w')]);
const MAX_INPUT_CHARS: usize = 2_000;

const NO_ADDRESS: &str = "A link needs the web address of this arcade's page, and none is known. If \
    your school serves the page, give its address once.";
const SAVED_PAGE: &str = "You can save a page with this list instead. It runs on a computer or on \
    Android, but not on an iPhone or an iPad.";
const TOO_LONG: &str = "This list is too long for a code that a phone can read from a projector. Copy \
    the link instead.";
const TOO_SMALL: &str =
    "The code does not fit. Make the window larger or its text smaller, or copy the link.";

const RULES: &[&str] = &[
    "The link opens Practice with this list, on any phone or computer. It has no slots and no roulette.",
    "The words are inside the link, so no server stores them or sees them. If you change the list, \
     share it again.",
];

#[derive(Default)]
pub(super) struct Share {
    name: String,
    /// The list as the text of a link.
    encoded: String,
    link: Option<String>,
    code: Option<QrCode>,
    /// Its field holds the address while that is typed.
    form: FormState,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Copy,
    SavePage,
    Address(FormAction),
    Back,
}

/// Goes to this screen, which comes back to `back`.
pub(super) fn open(list: Source, back: Route, cx: &mut Context) {
    cx.go_to(Route::Share(list, Box::new(back)));
}

/// A list's name, and the list as the text of a link.
fn encode(list: &Source, cx: &Context) -> Result<(String, String), String> {
    let library = cx.arcade().library();
    let (name, pack) =
        (library.name(list), library.load(list).map_err(|error| error.without_advice())?);
    link::encode(&name, &pack).map(|encoded| (name, encoded)).map_err(|error| error.to_string())
}

pub(super) fn save_page(list: &Source, cx: &mut Context) {
    match encode(list, cx) {
        Ok((name, list)) => {
            cx.show_message(format!(
                "\"{name}.html\" is in your downloads. It holds only this list."
            ));
            cx.request_effect(Effect::SavePage { name, list });
        }
        Err(error) => cx.show_error(error),
    }
}

impl Share {
    fn make_link(&mut self, cx: &Context) {
        self.link = cx.arcade().address().map(|address| address.list_link(&self.encoded));
        self.code = self.link.as_deref().and_then(QrCode::new);
    }

    /// Why there is no code on the screen, if there is none.
    fn problem(&self, cx: &Context) -> Option<String> {
        let largest_body = cx.stage_in(Rect::from((Position::ORIGIN, stage::MAX_SIZE))).body;
        Some(match (&self.link, &self.code) {
            _ if self.form.field.is_some() => {
                "Type or paste the address at which the page opens in a browser.".to_owned()
            }
            (None, _) if cx.features().can_save_page => format!("{NO_ADDRESS}\n{SAVED_PAGE}"),
            (None, _) => format!(
                "{NO_ADDRESS}\nThe arcade's web page can also save a copy of itself with a list."
            ),
            (_, None) => TOO_LONG.to_owned(),
            (_, Some(code)) if !code.fits(largest_body, cx.pictures()) => TOO_LONG.to_owned(),
            (_, Some(code)) if !code.fits(cx.stage().body, cx.pictures()) => TOO_SMALL.to_owned(),
            _ => return None,
        })
    }
}

impl Screen for Share {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if self.form.field.is_some() {
            return keys.with(self.form.field_keys("the address"), Action::Address);
        }
        keys.add(Keys::new("c", &[Char('c')]), "Copy the link", Action::Copy)
            .enabled_if(self.link.is_some())
            .is_main = true;
        if cx.features().can_save_page {
            keys.add(SAVE_PAGE, "Save as a page", Action::SavePage);
        }
        keys.add(Keys::new("a", &[Char('a')]), "Address", Action::Address(FormAction::Choose(0)))
            .enabled_if(cx.arcade().surroundings().address.is_none())
            .detail("Give the address at which the page is served");
        keys.add(Keys::ESC, "Back", Action::Back);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Route::Share(list, ref back) = cx.route().clone() else { return };
        match action {
            Action::Copy => cx.copy(self.link.clone().unwrap_or_default()),
            Action::SavePage => save_page(&list, cx),
            Action::Address(FormAction::Choose(_)) => {
                let known = cx.arcade().address().map(|address| address.to_string());
                self.form.field = Some(Field::new(&known.unwrap_or_default(), MAX_INPUT_CHARS));
            }
            Action::Address(FormAction::Submit) => {
                let typed = Some(self.form.text()).filter(|text| !text.trim().is_empty());
                match typed.map(str::parse).transpose() {
                    Ok(address) => {
                        cx.change_setting(|settings| settings.address.clone_from(&address));
                    }
                    Err(advice) => return cx.show_error(sentence(advice)),
                }
                self.form.field = None;
                self.make_link(cx);
            }
            Action::Address(action) => self.form.apply(action, 1),
            Action::Back => cx.go_to((**back).clone()),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let message = match (self.problem(cx), cx.arcade().address()) {
            (Some(_), Some(_)) if !cx.features().has_clipboard => {
                format!("`spincade pack link \"{}\"` prints the link.", self.name)
            }
            (None, Some(address)) => {
                format!("Point a phone's camera here to practise at {address}")
            }
            _ => String::new(),
        };
        Captions { title: "Share", subtitle: self.name.clone(), message, ..Captions::default() }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, _: &mut ClickTargets<Action>, cx: &Context) {
        let theme = cx.theme();
        if let Some(text) = &self.problem(cx) {
            let rows = u16::from(self.form.field.is_some());
            let [area, _] =
                body.layout(&Layout::vertical([Fill(1), Length(rows * body.height / 2)]));
            let below = DialogBox { theme, title: "Share", text }.render_above(rows, area, buf);
            self.form.field.as_ref().map(|field| FieldView { theme, field }).render(below, buf);
        } else if let Some(code) = &self.code {
            code.render(body, buf, cx.pictures());
        }
    }

    fn describe(&self, cx: &Context) -> String {
        self.problem(cx).unwrap_or_default()
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        let Route::Share(list, _) = cx.route() else { return };
        match encode(list, cx) {
            Ok((name, encoded)) => *self = Self { name, encoded, ..Self::default() },
            Err(error) => {
                cx.go_to(Route::Lists);
                return cx.show_dialog("This list cannot be shared", error);
            }
        }
        self.make_link(cx);
    }

    fn on_paste(&mut self, text: &str, _: &mut Context) {
        self.form.paste(text);
    }

    fn is_typing(&self) -> bool {
        self.form.field.is_some()
    }
}
