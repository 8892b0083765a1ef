//! What each path answers.

use crate::hub::Hub;
use crate::{connection, site};
use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, routing::get};
use linkrules::versus::message::MOST_BYTES;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use tracing::warn;

pub fn all(hub: Arc<Hub>) -> Router {
    let site = site::routes(hub.options.site.clone());
    Router::new()
        .route("/health", get(health))
        .route("/rooms/{code}", get(room))
        .with_state(hub)
        .merge(site)
}

async fn health(State(hub): State<Arc<Hub>>) -> Response {
    let census = hub.census();
    let (code, status) = if census.is_draining {
        (StatusCode::SERVICE_UNAVAILABLE, "draining")
    } else {
        (StatusCode::OK, "ok")
    };
    let body =
        serde_json::json!({ "status": status, "rooms": census.rooms, "players": census.players });
    (code, [(header::CACHE_CONTROL, "no-store")], Json(body)).into_response()
}

async fn room(
    State(hub): State<Arc<Hub>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_welcome(&headers, &hub.options.allow_origin) {
        warn!(origin = ?headers.get(header::ORIGIN), "refused an origin");
        let why = "This origin may not open rooms here. Start the server with --allow-origin.";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let forwarded = forwarded_for(&headers).filter(|_| hub.options.behind_proxy);
    let address = household(forwarded.unwrap_or(peer.ip()));
    // The defaults would cost each socket 128 kB, and let what is unsent grow without end.
    upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_write_buffer_size(4 * MOST_BYTES)
        .max_frame_size(MOST_BYTES)
        .max_message_size(MOST_BYTES)
        .on_upgrade(move |socket| connection::serve(socket, hub, address, code))
}

/// A browser always names its origin. Any other client could name whichever it liked.
fn is_welcome(headers: &HeaderMap, allowed: &[String]) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let is_own = origin.split_once("://").is_some_and(|(_, name)| name.eq_ignore_ascii_case(host));
    is_own || allowed.iter().any(|other| other.trim_end_matches('/').eq_ignore_ascii_case(origin))
}

/// The last entry is the proxy's own word. The visitor may have written the others.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let entries = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    entries.rsplit(',').next()?.trim().parse().ok()
}

/// One subscriber has a whole /64 of IPv6 addresses.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(full) => Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}
