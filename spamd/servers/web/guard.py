"""Who gets an answer: the right host name, no other site's page, and the token or a session."""

from aiohttp import web
from aiohttp.typedefs import Handler

from spamd.servers.peers import parse_address
from spamd.servers.web.site import SITE
from spamd.servers.web.token import SESSION_SECONDS, is_session, new_session, read_token, same_secret

OPEN_PATHS = ("/health", "/metrics", "/login")  # and /static/: none of them shows mail
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with no-referrer, browsers would hide the Origin of our own forms
    "Server": "spamd",
    "X-Content-Type-Options": "nosniff",
}


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not _is_our_host(request):
        raise web.HTTPMisdirectedRequest(text="This host name is not in `web.hosts`.")
    changes, origin = request.method not in ("GET", "HEAD"), request.headers.get("Origin")
    if changes and origin not in (None, f"http://{request.host}", f"https://{request.host}"):
        raise web.HTTPForbidden(text="This request came from another site.")
    if request.path in OPEN_PATHS or isinstance(request.match_info.route.resource, web.StaticResource):
        return await handler(request)
    token = read_token(request.app[SITE].config.state)
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer" and same_secret(given.strip(), token):
        return await handler(request)
    # A browser adds the cookie whoever asks, but it always names the page that asks for a change.
    if is_session(token, request.cookies.get(_cookie_name(request), "")) and (origin or not changes):
        return await handler(request)
    if not request.path.startswith("/api/"):
        raise web.HTTPSeeOther("/login")
    advice = "Send `Authorization: Bearer TOKEN`, with the token from the file `web-token` in the state folder."
    raise web.HTTPUnauthorized(text=advice, headers={"WWW-Authenticate": "Bearer"})


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def sign_in(request: web.Request, response: web.StreamResponse, token: str) -> None:
    secure = request.headers.get("Origin", "").startswith("https:")
    name, session = _cookie_name(request), new_session(token)
    response.set_cookie(name, session, max_age=SESSION_SECONDS, httponly=True, samesite="Lax", secure=secure)


def sign_out(request: web.Request, response: web.StreamResponse) -> None:
    response.del_cookie(_cookie_name(request))


def _cookie_name(request: web.Request) -> str:
    """Cookies take no notice of ports, and tunnels to several machines all end on localhost."""
    return f"spamd-{request.url.port}"


def _is_our_host(request: web.Request) -> bool:
    """DNS rebinding needs a name that someone else controls, so any address will do."""
    try:
        host = (request.url.raw_host or "").lower()
        if host != "localhost" and host not in map(str.lower, request.app[SITE].settings.hosts):
            parse_address(host)
    except ValueError:
        return False
    return True
