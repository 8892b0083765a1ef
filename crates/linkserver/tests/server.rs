//! The real binary, on loopback.

mod support;

use linkcore::Seed;
use linkrules::lineup::Lineup;
use linkrules::step::{Act, Step};
use linkrules::versus::message::{Refusal, Request, SentStep, Snapshot};
use std::process::Command;
use std::time::Duration;
use support::{Client, Server, hello};

const CODE: &str = "ABCDEF";

fn start(options: &[&str]) -> Server {
    Server::spawn(
        Command::new(env!("CARGO_BIN_EXE_linkserver")).args(["--port", "0"]).args(options),
    )
}

/// Two players, once the countdown has ended.
async fn race(server: &Server) -> ([Client; 2], Snapshot) {
    let mut clients = [server.join(CODE, 0).await.0, server.join(CODE, 1).await.0];
    for client in &mut clients {
        client.ask(&Request::Ready { round: 0, yes: true }).await;
    }
    let snapshot = clients[0].until(|room| room.race.is_some()).await;
    tokio::time::sleep(Duration::from_millis(3050)).await;
    (clients, snapshot)
}

fn whole_solution(snapshot: &Snapshot) -> Request {
    let race = snapshot.race.as_ref().unwrap();
    let deal = race.arena.setup(Lineup::default(), Seed(race.seed)).deal().unwrap().unwrap();
    let step = |pair| SentStep::of(Step { at: 0, act: Act::Match(pair) });
    Request::Steps {
        round: 1,
        first: 0,
        steps: deal.solution.into_iter().filter_map(step).collect(),
    }
}

fn has_a_winner(room: &Snapshot) -> bool {
    room.race.iter().flat_map(|race| &race.standings.runners).any(|runner| runner.has_won())
}

#[cfg(unix)]
fn terminate(server: &Server) {
    Command::new("sh")
        .args(["-c", &format!("kill -TERM {}", server.process.id())])
        .status()
        .unwrap();
}

#[tokio::test]
async fn each_bad_hello_gets_its_cause() {
    let server = start(&[]);
    let mut seated = Vec::new();
    for player in 0..6 {
        seated.push(server.join(CODE, player).await);
    }
    let json = |request| serde_json::to_string(&request).unwrap();
    for (code, text, cause) in [
        ("ZZZZZZ", json(hello(9, false)), Refusal::NoRoom),
        ("nonsense", json(hello(9, true)), Refusal::NoRoom),
        ("abcdef", json(hello(9, false)), Refusal::Full),
        (CODE, json(hello(9, true)), Refusal::CodeTaken),
        (CODE, r#"{"hello":{"version":2,"passkey":[1]}}"#.into(), Refusal::Version),
        (
            "ZZZZZZ",
            r#"{"hello":{"version":1,"secret":"1","creates":true}}"#.into(),
            Refusal::BadMessage,
        ),
        (CODE, json(Request::Leave), Refusal::BadMessage),
        (CODE, "x".repeat(4097), Refusal::TooLarge),
    ] {
        let mut client = server.open(code, &[]).await.unwrap();
        client.say(&text).await;
        assert_eq!(client.refusal().await, cause, "{text}");
    }
    server.until_health_has(r#"{"players":6,"rooms":1,"status":"ok"}"#).await;
    for (client, _) in &mut seated {
        client.ask(&Request::Leave).await;
    }
    server.until_health_has(r#""players":0,"rooms":0"#).await;
}

#[tokio::test]
async fn a_player_who_misbehaves_is_told_why_keeps_the_seat_and_harms_no_other() {
    let server = start(&[]);
    let ([mut honest, mut first], snapshot) = race(&server).await;
    let illegal = r#"{"steps":{"round":1,"first":0,"steps":[{"at":0,"act":{"match":[1,1,1,1]}}]}}"#;
    for (text, times, cause) in [
        (illegal, 1, Refusal::IllegalStep),
        ("{", 1, Refusal::BadMessage),
        (&"x".repeat(50_000), 1, Refusal::TooLarge),
        ("ping", 400, Refusal::TooFast),
    ] {
        let (mut client, _) = server.join(CODE, 1).await;
        for _ in 0..times {
            client.say(text).await;
        }
        assert_eq!(client.refusal().await, cause);
    }
    assert_eq!(first.refusal().await, Refusal::Replaced);
    honest.ask(&whole_solution(&snapshot)).await;
    let room = honest.until(has_a_winner).await;
    assert_eq!(room.seats.len(), 2);
    assert!(!serde_json::to_string(&room).unwrap().contains(&"0".repeat(31)), "a secret was sent");
}

#[tokio::test]
async fn a_reader_that_has_stopped_holds_up_nobody_and_has_nothing_queued_for_it() {
    let server = start(&["--rooms-per-address", "1000"]);
    let (mut stalled, _) = server.join(CODE, 0).await;
    // Each of these makes a snapshot, and together they are more than a socket's buffers hold.
    const CHANGES: usize = 40_000;
    for _ in 0..CHANGES / 100 {
        let (mut busy, _) = server.join(CODE, 1).await;
        for change in 0..100 {
            busy.ask(&Request::Ready { round: 0, yes: change % 2 == 1 }).await;
            busy.until(|room| room.seats[1].ready == (change % 2 == 1)).await;
        }
    }
    let _last = server.join(CODE, 2).await;
    let mut received = 0;
    while let Some(Ok(message)) = futures_util::StreamExt::next(&mut stalled.0).await {
        received += 1;
        if message.to_text().unwrap().matches("face").count() == 3 {
            break;
        }
    }
    assert!(received < CHANGES, "all {received} were kept");
}

#[tokio::test]
async fn only_the_servers_own_origin_and_those_allowed_may_connect() {
    let server = start(&["--allow-origin", "https://shop.example/"]);
    let own = format!("http://{}", server.host);
    for (origin, is_let_in) in [
        (own.as_str(), true),
        ("https://shop.example", true),
        ("http://shop.example", false),
        ("null", false),
        (&format!("{own}.example"), false),
    ] {
        assert_eq!(server.open(CODE, &[("origin", origin)]).await.is_ok(), is_let_in, "{origin}");
    }
}

#[tokio::test]
async fn rooms_are_limited_for_each_address_and_in_all_and_a_proxy_is_believed_only_on_request() {
    for (flags, answers) in [
        (&["--behind-proxy"][..], ["welcome", "crowded", "welcome", "crowded", "welcome", "busy"]),
        (&[], ["welcome", "crowded", "crowded", "crowded", "crowded", "crowded"]),
    ] {
        let server = start(&[flags, &["--rooms-per-address", "1", "--max-rooms", "3"]].concat());
        let addresses = [
            "192.0.2.1",
            "192.0.2.9, 192.0.2.1",
            "2001:db8::1",
            "2001:db8::2",
            "192.0.2.2",
            "192.0.2.3",
        ];
        for ((address, answer), digit) in addresses.into_iter().zip(answers).zip(2..) {
            let mut client = server
                .open(&format!("AAAAA{digit}"), &[("x-forwarded-for", address)])
                .await
                .unwrap();
            client.ask(&hello(0, true)).await;
            assert!(client.text().await.contains(answer), "{address} {flags:?}");
        }
    }
}

#[tokio::test]
async fn codes_cannot_be_tried_in_bulk() {
    let server = start(&["--rooms-per-address", "1"]);
    let mut causes = Vec::new();
    for _ in 0..40 {
        causes.push(server.knock(CODE, 1).await.refusal().await);
    }
    assert_eq!((causes[0], causes.contains(&Refusal::Crowded)), (Refusal::NoRoom, true));
}

#[cfg(unix)]
#[tokio::test]
async fn on_sigterm_it_takes_no_new_room_lets_a_race_finish_and_then_exits() {
    let mut server = start(&[]);
    let (mut waiting, _) = server.join("WWWWWW", 0).await;
    let ([mut first, _], snapshot) = race(&server).await;
    terminate(&server);
    assert_eq!(waiting.refusal().await, Refusal::Closing);
    assert_eq!(server.knock("ZZZZZZ", 0).await.refusal().await, Refusal::Closing);
    assert!(server.get("/health", "").starts_with("HTTP/1.1 503"));

    let (mut second, _) = server.join(CODE, 1).await;
    for client in [&mut first, &mut second] {
        client.ask(&whole_solution(&snapshot)).await;
    }
    for client in [&mut first, &mut second] {
        client.until(|room| room.race.as_ref().unwrap().standings.is_over()).await;
        assert_eq!(client.refusal().await, Refusal::Closing);
    }
    assert!(server.process.wait().unwrap().success());
}

#[cfg(unix)]
#[tokio::test]
async fn the_wait_for_races_is_bounded() {
    let mut server = start(&["--drain-seconds", "1"]);
    let ([mut idle, _other], _) = race(&server).await;
    terminate(&server);
    assert!(server.process.wait().unwrap().success());
    while let Some(Ok(message)) = futures_util::StreamExt::next(&mut idle.0).await {
        assert!(!message.to_text().unwrap().contains("out"), "it waited for the race to end");
    }
}

#[test]
fn a_folder_is_served_with_its_config_given_this_server() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("site");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("index.html"), "<p>mine").unwrap();
    let server = start(&["--site", folder.to_str().unwrap()]);
    assert!(server.get("/", "").contains("<p>mine"));
    for (written, served) in [
        (
            "\u{feff}{ // mine\n \"title\": \"茶\", }",
            format!(r#"{{"server":"wss://{}/rooms","title":"茶"}}"#, server.host),
        ),
        (
            r#"{"server":"wss://other.example/rooms"}"#,
            r#"{"server":"wss://other.example/rooms"}"#.into(),
        ),
        ("{ broken", "{ broken".into()),
    ] {
        std::fs::write(folder.join("config.json"), written).unwrap();
        assert!(
            server.get("/config.json", "X-Forwarded-Proto: https\r\n").ends_with(&served),
            "{written}"
        );
    }
}
