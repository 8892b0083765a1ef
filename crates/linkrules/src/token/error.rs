use crate::play::BadReplay;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TokenError {
    #[error("the token was cut short or changed")]
    Damaged,
    #[error("the token is from a newer release")]
    Newer,
    #[error("the token's game is too large")]
    TooLarge,
    #[error("the token's game breaks the rules: {0}")]
    Illegal(BadReplay),
    #[error("the token's game would take too long to replay")]
    TooMuchWork,
}

impl From<BadReplay> for TokenError {
    fn from(error: BadReplay) -> Self {
        match error {
            BadReplay::TooMuchWork => Self::TooMuchWork,
            other => Self::Illegal(other),
        }
    }
}

/// For a value that could not be read, or that no release writes.
pub(super) fn sound<T>(value: Option<T>) -> Result<T, TokenError> {
    value.ok_or(TokenError::Damaged)
}

/// For a number in a list that later releases may lengthen. The checksum has ruled out accidents.
pub(super) fn known<T>(value: Option<T>) -> Result<T, TokenError> {
    value.ok_or(TokenError::Newer)
}
