//! The site's files, from inside the binary or from a folder.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::{Router, routing::get};
use serde_json::Value;
use std::path::PathBuf;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

#[derive(rust_embed::Embed)]
#[folder = "../../dist/site"]
#[allow_missing = true]
struct BuiltIn;

pub fn routes(folder: Option<PathBuf>) -> Router {
    let files = match &folder {
        Some(folder) => Router::new().fallback_service(ServeDir::new(folder)),
        None => Router::new().fallback(get(built_in)),
    };
    let config = Router::new().route("/config.json", get(config)).with_state(folder);
    files.merge(config).layer(middleware::from_fn(add_headers)).layer(CompressionLayer::new())
}

async fn built_in(uri: Uri, headers: HeaderMap) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty());
    let Some(file) = BuiltIn::get(path.unwrap_or("index.html")) else {
        return (StatusCode::NOT_FOUND, "Not found").into_response();
    };
    let hash: String =
        file.metadata.sha256_hash()[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    // Weak, since it stands for the compressed file too.
    let tag = format!("W/\"{hash}\"");
    if headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag) {
        return (StatusCode::NOT_MODIFIED, [(header::ETAG, tag)]).into_response();
    }
    ([(header::CONTENT_TYPE, file.metadata.mimetype().to_owned()), (header::ETAG, tag)], file.data)
        .into_response()
}

/// The owner's config, with this server in it unless it names another.
async fn config(State(folder): State<Option<PathBuf>>, headers: HeaderMap) -> Response {
    let written = match folder {
        Some(folder) => tokio::fs::read(folder.join("config.json")).await.unwrap_or_default(),
        None => Vec::new(),
    };
    let written = String::from_utf8_lossy(&written);
    let parsed = jsonc_parser::parse_to_serde_value(
        written.trim_start_matches('\u{feff}'),
        &Default::default(),
    );
    let text = match parsed.map(|config| config.unwrap_or_else(|| serde_json::json!({}))) {
        Ok(Value::Object(mut config)) => {
            config.entry("server").or_insert(rooms_address(&headers).into());
            Value::Object(config).to_string()
        }
        // The page says what is wrong with it, and where.
        _ => written.into_owned(),
    };
    ([(header::CONTENT_TYPE, "application/json")], text).into_response()
}

/// As the visitor reached this server.
fn rooms_address(headers: &HeaderMap) -> Option<String> {
    let is_secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let host = headers.get(header::HOST)?.to_str().ok()?;
    Some(format!("{}://{host}/rooms", if is_secure { "wss" } else { "ws" }))
}

async fn add_headers(request: Request, next: Next) -> Response {
    let is_asset = request.uri().path().starts_with("/assets/");
    let mut response = next.run(request).await;
    let never_changes =
        is_asset && !response.status().is_client_error() && !response.status().is_server_error();
    let caching = if never_changes { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
