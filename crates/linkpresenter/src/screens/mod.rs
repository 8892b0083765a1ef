//! One function for each screen and sheet. Their templates are in index.html and www/sheets.

mod album;
mod calendar;
mod coach_line;
mod controls;
mod custom;
pub(crate) mod hud;
mod map;
pub(crate) mod menu;
mod players;
mod records;
mod result;
mod rooms;
mod settings;
pub(crate) mod sheet;
