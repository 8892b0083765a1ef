//! The crate's errors as JavaScript errors with a `code`.

use crate::Error;
use wasm_bindgen::JsValue;

pub(super) trait Refuse<T> {
    /// Blames the caller's `argument`.
    fn or_refuse(self, argument: &str) -> Result<T, JsValue>;
}

impl<T> Refuse<T> for Result<T, Error> {
    fn or_refuse(self, argument: &str) -> Result<T, JsValue> {
        self.map_err(|cause| convert(&cause, argument))
    }
}

#[cold]
fn convert(cause: &Error, argument: &str) -> JsValue {
    let code = match cause {
        Error::ZeroKind | Error::UnknownShift | Error::SeedTooLarge => "INVALID_ARGUMENT",
        Error::NoCells
        | Error::Ragged { .. }
        | Error::BadSymbol { .. }
        | Error::UnevenIndent { .. }
        | Error::BadCell { .. }
        | Error::LettersAndNumbers
        | Error::NoLetter { .. }
        | Error::ShiftWithoutRing => "INVALID_BOARD",
        Error::TooLarge { .. } => "TOO_LARGE",
        Error::OddCells { .. } | Error::OddKind { .. } => "UNPAIRED_TILES",
        Error::NoArrangement => "NO_ARRANGEMENT",
        Error::IllegalMove { .. } => "ILLEGAL_MOVE",
    };
    error(code, argument, &cause.to_string())
}

pub(super) fn error(code: &str, argument: &str, cause: &str) -> JsValue {
    let error = js_sys::Error::new(&format!("{argument}: {cause}"));
    // Setting a property on a new Error cannot fail.
    let _ = js_sys::Reflect::set(&error, &"code".into(), &code.into());
    error.into()
}
