use serde::{Serialize, de::DeserializeOwned};

/// What the host provides. JSON is the host's, because a browser has a parser already.
pub trait Platform {
    /// `None` when the key is absent or storage is denied.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a value or, for `None`, removes the key. Returns whether it worked.
    fn set(&mut self, key: &str, value: Option<&str>) -> bool;
    fn entropy(&mut self) -> u32;

    fn from_json<T: DeserializeOwned>(json: &str) -> Option<T>;
    fn to_json<T: Serialize>(value: &T) -> String;
    /// One member of a JSON object, as JSON.
    fn json_member(json: &str, name: &str) -> Option<String>;
}
