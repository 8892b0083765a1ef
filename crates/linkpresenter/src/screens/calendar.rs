//! The calendar of dailies.

use crate::component::{Component, Prop};
use crate::presenter::{Presenter, say};
use linkrules::day::Day;
use linksession::view::calendar::{Calendar, DayState};

const DAY_MS: i64 = 86_400_000;

pub(super) fn calendar(p: &Presenter, it: &mut Component, calendar: &Calendar) {
    let (month, first) = (calendar.month, Day::first_of_month(calendar.month));
    // The middle of a month is in that month in every time zone.
    it.slot("month").text(say!(p, "calendar.month", date = i64::from(first.0 + 14) * DAY_MS));
    it.slot("earlier").value(month - 1).with(Prop::Disabled(month == 0));
    it.slot("later").value(month + 1).with(Prop::Disabled(month == calendar.today.month()));
    it.slot("streak").figure(calendar.streak);
    it.slot("best").figure(calendar.best_streak);
    it.slot("won").figure(calendar.days_won);
    it.slot("share-daily").shown(calendar.can_share);
    // Counted from Monday, as 0.
    let first_weekday = p.say("calendar.first-day").parse().map_or(0, |day: u8| day - 1);
    let names = p.say("calendar.weekdays");
    let weekdays = names.split(' ').cycle().skip(first_weekday.into()).take(7);
    it.slot("weekdays").children(weekdays.map(|name| Component::line("note", name.into())));
    let cell = |&(day, state): &(Day, DayState)| {
        let mut cell = Component::keyed("day", day.0);
        cell.root()
            .value(day.to_date())
            .figure(day.of_month())
            .state("day", <&str>::from(state))
            .flag("today", day == calendar.today)
            .label(say!(
                p,
                &format!("calendar.{}", <&str>::from(state)),
                date = p.language.date(day)
            ))
            .with(Prop::Disabled(state == DayState::Future));
        cell
    };
    it.slot("days")
        .with(Prop::Number(
            "first-column",
            (first.weekday() + 7 - i32::from(first_weekday)) % 7 + 1,
        ))
        .children(calendar.days.iter().map(cell));
}
