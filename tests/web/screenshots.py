"""Make the pictures in docs/images from an invented message: python -m tests.web.screenshots"""

from tests.support.mail import REPOSITORY
from tests.web.helpers import PARCEL, chromium, signed_in_page, web_daemon


def main():
    with web_daemon() as daemon, chromium() as browser:
        daemon.client.ask("POST", "/api/classify", PARCEL.read_bytes())  # the first scan also loads code
        for scheme in ("light", "dark"):
            viewport = {"width": 1180, "height": 600}
            page = signed_in_page(
                browser, daemon.client, color_scheme=scheme, viewport=viewport, device_scale_factor=1.5
            )
            page.set_input_files("#files", PARCEL)
            page.get_by_role("button", name="Check").click()
            page.wait_for_url("/message/*")
            page.mouse.move(0, 0)
            page.screenshot(path=REPOSITORY / f"docs/images/web-{scheme}.png", full_page=True)


if __name__ == "__main__":
    main()
