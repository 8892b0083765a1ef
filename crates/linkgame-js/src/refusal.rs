//! What a refused call throws. `js/game.js` makes it an error with a `code`.

use std::fmt::Display;
use wasm_bindgen::JsValue;

pub(crate) struct Refusal {
    code: &'static str,
    argument: String,
    cause: String,
}

impl Refusal {
    pub(crate) fn new(code: &'static str, argument: &str, cause: impl Display) -> Self {
        Self { code, argument: argument.into(), cause: cause.to_string() }
    }

    pub(crate) fn of_argument(argument: &str, cause: impl Display) -> Self {
        Self::new("INVALID_ARGUMENT", argument, cause)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal { code, argument, cause }: Refusal) -> Self {
        vec![code.to_owned(), argument, cause].into()
    }
}
