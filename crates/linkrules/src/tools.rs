use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    Refresh,
    Bomb,
    Hint,
    Undo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ToolCounts {
    pub refresh: u8,
    pub bomb: u8,
    pub hint: u8,
    pub undo: u8,
}

impl ToolCounts {
    pub fn raise_to(&mut self, floor: Self) {
        for tool in Tool::iter() {
            self[tool] = self[tool].max(floor[tool]);
        }
    }
}

impl Index<Tool> for ToolCounts {
    type Output = u8;

    fn index(&self, tool: Tool) -> &u8 {
        match tool {
            Tool::Refresh => &self.refresh,
            Tool::Bomb => &self.bomb,
            Tool::Hint => &self.hint,
            Tool::Undo => &self.undo,
        }
    }
}

impl IndexMut<Tool> for ToolCounts {
    fn index_mut(&mut self, tool: Tool) -> &mut u8 {
        match tool {
            Tool::Refresh => &mut self.refresh,
            Tool::Bomb => &mut self.bomb,
            Tool::Hint => &mut self.hint,
            Tool::Undo => &mut self.undo,
        }
    }
}
