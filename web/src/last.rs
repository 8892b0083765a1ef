/// What was drawn last, so that a tap redraws only what it changed.
pub struct Last<T>(Option<T>);

impl<T> Default for Last<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Last<T> {
    /// Remembers `now`, and says whether it is new.
    pub fn changes_to(&mut self, now: T) -> bool {
        self.0.replace(now) != self.0
    }
}
