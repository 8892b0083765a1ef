/// What the host provides.
pub trait Platform {
    /// `None` when the key is absent or storage is denied.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a value or, for `None`, removes the key. Returns whether it worked.
    fn set(&mut self, key: &str, value: Option<&str>) -> bool;
    fn entropy(&mut self) -> u32;
}

/// Storage for one of several profiles on a site. They share only the settings.
pub struct Scoped<P> {
    pub platform: P,
    /// `None` for the usual profile.
    pub scope: Option<String>,
}

impl<P> Scoped<P> {
    fn key(&self, key: &str) -> String {
        match &self.scope {
            Some(scope) if !key.starts_with("lianliankan.settings") => format!("{key}@{scope}"),
            _ => key.into(),
        }
    }
}

impl<P: Platform> Platform for Scoped<P> {
    fn get(&self, key: &str) -> Option<String> {
        self.platform.get(&self.key(key))
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> bool {
        self.platform.set(&self.key(key), value)
    }

    fn entropy(&mut self) -> u32 {
        self.platform.entropy()
    }
}
