"""The web page and HTTP API, on aiohttp and Jinja. See docs/web.md."""
