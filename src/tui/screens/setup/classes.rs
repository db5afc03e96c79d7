//! The set-up screen's rows for classes. Whichever class is chosen, the form shows its set-up.

use super::SetupScreen;
use super::rows::Row;
use crate::cycle::cycle_index;
use crate::narration::setup as words;
use crate::profile::{ClassError, OpenError};
use crate::tui::context::{Context, Route};
use crate::tui::keys::Step;

impl SetupScreen {
    /// Opens the previous or the next class. One that cannot be read is reported and passed over.
    pub(super) fn cycle_class(&mut self, step: Step, cx: &mut Context) {
        let names = cx.arcade().class_names().into_iter().map(Some);
        let classes: Vec<Option<String>> = [None].into_iter().chain(names).collect();
        let mut index = classes.iter().position(|class| *class == self.class).unwrap_or(0);
        if classes.len() == 1 {
            return cx.show_message("There is no class yet. Type a name to add one.");
        }
        for _ in 1..classes.len() {
            index = cycle_index(index, step, classes.len());
            match self.open_class(classes[index].as_deref(), cx) {
                Ok(()) => break,
                Err(error) => report(&error, classes[index].as_deref().unwrap_or_default(), cx),
            }
        }
    }

    /// Opens the class of this name, or else adds one that starts with the set-up on the screen.
    pub(super) fn open_or_add_class(
        &mut self,
        name: &str,
        cx: &mut Context,
    ) -> Result<(), ClassError> {
        if cx.arcade().has_class(name) {
            if let Err(error) = self.open_class(Some(name), cx) {
                report(&error, name, cx);
            }
            return Ok(());
        }
        cx.arcade_mut().add_class(name, self.setup.clone())?;
        self.load(Row::Class, cx);
        cx.show_message("The class is added. Now choose its teams and its list.");
        Ok(())
    }

    fn open_class(&mut self, name: Option<&str>, cx: &mut Context) -> Result<(), ClassError> {
        cx.arcade_mut().open_class(name)?;
        self.load(Row::Class, cx);
        Ok(())
    }

    pub(super) fn rename_class(&mut self, name: &str, cx: &mut Context) -> Result<(), ClassError> {
        cx.arcade_mut().rename_class(name)?;
        self.load(Row::Class, cx);
        Ok(())
    }

    pub(super) fn ask_to_delete_class(&self, cx: &mut Context) {
        if let Some(name) = &self.class {
            ask_to_delete(name.clone(), words::delete_class_warning(name), cx);
        }
    }
}

/// Says why a class cannot be opened. If it is damaged, offers to delete it.
fn report(error: &ClassError, name: &str, cx: &mut Context) {
    if let ClassError::Unreadable(OpenError::Damaged { .. }) = error {
        let text =
            format!("{name} cannot be opened. Restoring a backup may bring it back.\n{error}");
        ask_to_delete(name.to_owned(), text, cx);
    } else {
        cx.show_error(error.to_string());
    }
}

fn ask_to_delete(name: String, text: String, cx: &mut Context) {
    cx.confirm("Delete this class?", text, move |cx| match cx.arcade_mut().delete_class(&name) {
        Ok(()) => {
            cx.go_to(Route::Setup);
            cx.show_message(format!("{name} is deleted."));
        }
        Err(error) => cx.show_error(error.to_string()),
    });
}
