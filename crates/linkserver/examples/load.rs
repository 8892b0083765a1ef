//! The load test, on Linux and loopback. Usage: load LINKSERVER RELAY. docs/rooms.md gives the method.

#[path = "../tests/support/mod.rs"]
mod support;

use futures_util::future::join_all;
use linkcore::Seed;
use linkrules::lineup::Lineup;
use linkrules::step::{Act, Step};
use linkrules::versus::arena::Arena;
use linkrules::versus::code::Code;
use linkrules::versus::message::{Reply, Request, SentStep};
use std::cell::RefCell;
use std::process::{Command, ExitCode};
use std::time::Duration;
use support::{Client, Server};
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{Instant, sleep, sleep_until};

const SEATS: usize = 4;
/// One a second, and fewer than the board has.
const STEPS: usize = 20;
const RUNS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Server,
    Relay,
}

/// When each seat sent each step.
type Sent = RefCell<[Vec<Instant>; SEATS]>;

struct Player {
    client: Client,
    seat: usize,
}

struct Figures {
    /// From a step to one rival, in order.
    delays: Vec<Duration>,
    /// Resident kilobytes: idle, at the end of play, and some seconds after the rooms have closed.
    memory: [u64; 3],
}

fn main() -> ExitCode {
    let [server, relay] = [1, 2].map(|index| std::env::args().nth(index).expect("two programs"));
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let mut is_met = true;
    println!(
        "| Players | Steps lost | Server p50 / p99, ms | Relay p50 / p99, ms | p99 ratio, at most 3 | kB a player, under 50 | MB idle / playing / after |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|");
    for players in [600, 6000] {
        let (mut ours, mut bare) = (Vec::new(), Vec::new());
        for _ in 0..RUNS {
            ours.push(measure(Target::Server, &server, players));
            bare.push(measure(Target::Relay, &relay, players));
        }
        let lost = RUNS * players * (SEATS - 1) * STEPS
            - ours.iter().map(|run| run.delays.len()).sum::<usize>();
        let [ours_50, ours_99, bare_50, bare_99] =
            [(&ours, 50), (&ours, 99), (&bare, 50), (&bare, 99)]
                .map(|(runs, percent)| median_millis(runs, percent));
        let [idle, playing, after] = ours
            .iter()
            .map(|run| run.memory)
            .max_by_key(|memory| memory[1])
            .unwrap()
            .map(|kb| kb as f64 * 1.024);
        let (ratio, each) = (ours_99 / bare_99, (playing - idle) / players as f64);
        let [idle, playing, after] = [idle, playing, after].map(|kb| kb / 1000.0);
        println!(
            "| {players} | {lost} | {ours_50:.2} / {ours_99:.2} | {bare_50:.2} / {bare_99:.2} | {ratio:.2} | {each:.1} | {idle:.0} / {playing:.0} / {after:.0} |"
        );
        let has_returned = after - idle < (playing - idle) / 2.0;
        is_met &= lost == 0 && ratio <= 3.0 && each < 50.0 && has_returned;
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Of the runs' own percentiles.
fn median_millis(runs: &[Figures], percent: usize) -> f64 {
    let mut delays: Vec<Duration> =
        runs.iter().map(|run| run.delays[run.delays.len() * percent / 100]).collect();
    delays.sort_unstable();
    delays[delays.len() / 2].as_secs_f64() * 1000.0
}

fn measure(target: Target, program: &str, players: usize) -> Figures {
    let mut command = Command::new("taskset");
    command.args(["--cpu-list", "0", program, "--port", "0", "--rooms-per-address", "2000"]);
    let server = Server::spawn(&mut command);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    LocalSet::new().block_on(&runtime, async {
        let (idle, mut rooms) = (resident_kb(&server), Vec::new());
        for room in 0..players / SEATS {
            rooms.push(
                fill_room(target, &server, &Code::from_entropy(room as u32).to_string()).await,
            );
        }
        // The rooms begin through one second, so that their steps are spread evenly.
        let (begin, count) = (Instant::now(), rooms.len() as u32);
        let play = |(index, room)| {
            spawn_local(play_room(target, room, begin + Duration::from_secs(1) * index / count))
        };
        let mut played: Vec<_> = join_all((0..).zip(rooms).map(play))
            .await
            .into_iter()
            .flat_map(Result::unwrap)
            .collect();

        let (playing, mut delays) = (resident_kb(&server), Vec::new());
        for (player, own) in &mut played {
            player.client.ask(&Request::Leave).await;
            delays.append(own);
        }
        if target == Target::Server {
            server.until_health_has(r#""rooms":0"#).await;
            drop(played);
            sleep(Duration::from_secs(12)).await;
        }
        delays.sort_unstable();
        Figures { delays, memory: [idle, playing, resident_kb(&server)] }
    })
}

async fn fill_room(target: Target, server: &Server, code: &str) -> Vec<Player> {
    let mut players = Vec::new();
    for seat in 0..SEATS {
        let client = match target {
            Target::Server => server.join(code, seat).await.0,
            Target::Relay => server.open(code, &[]).await.unwrap(),
        };
        players.push(Player { client, seat });
    }
    players
}

async fn play_room(
    target: Target,
    mut players: Vec<Player>,
    begin: Instant,
) -> Vec<(Player, Vec<Duration>)> {
    sleep_until(begin).await;
    let mut seed = 0;
    if target == Target::Server {
        for player in &mut players {
            player.client.ask(&Request::Ready { round: 0, yes: true }).await;
        }
        seed = players[0].client.until(|room| room.race.is_some()).await.race.unwrap().seed;
    }
    let deal = Arena::Small.setup(Lineup::default(), Seed(seed)).deal().unwrap().unwrap();
    let step =
        |(second, pair): (u32, _)| SentStep::of(Step { at: 1000 * second, act: Act::Match(pair) });
    let steps: Vec<SentStep> = (1..).zip(deal.solution).filter_map(step).take(STEPS).collect();

    let (sent, start) = (Sent::default(), Instant::now() + Duration::from_secs(4));
    let delays = join_all(players.iter_mut().map(|player| player.play(&steps, start, &sent))).await;
    players.into_iter().zip(delays).collect()
}

impl Player {
    /// Returns how late each of the rivals' steps was heard of.
    async fn play(&mut self, steps: &[SentStep], start: Instant, sent: &Sent) -> Vec<Duration> {
        let (mut heard, mut taken, mut delays) = ([0; SEATS], 0, Vec::new());
        let first = start + Duration::from_secs(1) * self.seat as u32 / SEATS as u32;
        let give_up = first + Duration::from_secs(STEPS as u64 + 8);
        while taken < STEPS || delays.len() < (SEATS - 1) * STEPS {
            tokio::select! {
                () = sleep_until(first + Duration::from_secs(taken as u64)), if taken < STEPS => {
                    let request = Request::Steps { round: 1, first: taken, steps: vec![steps[taken]] };
                    // The server takes no notice of the spaces, which tell the relay's listeners the seat.
                    let text = serde_json::to_string(&request).unwrap() + &" ".repeat(self.seat);
                    sent.borrow_mut()[self.seat].push(Instant::now());
                    self.client.say(&text).await;
                    taken += 1;
                }
                text = self.client.text() => {
                    let now = Instant::now();
                    for (seat, count) in steps_in(&text).into_iter().filter(|it| it.0 != self.seat) {
                        delays.extend(sent.borrow()[seat][heard[seat]..count].iter().map(|&then| now - then));
                        heard[seat] = count;
                    }
                }
                () = sleep_until(give_up) => break,
            }
        }
        delays
    }
}

/// How many steps a message says that each seat has taken.
fn steps_in(text: &str) -> Vec<(usize, usize)> {
    if let Ok(Request::Steps { first, .. }) = serde_json::from_str(text) {
        return vec![(text.len() - text.trim_end().len(), first + 1)];
    }
    let Reply::Room(room) = serde_json::from_str(text).unwrap() else { panic!("{text}") };
    let runners = room.race.into_iter().flat_map(|race| race.standings.runners);
    runners.map(|runner| runner.steps as usize).enumerate().collect()
}

fn resident_kb(server: &Server) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim().trim_end_matches(" kB").parse().unwrap()
}
