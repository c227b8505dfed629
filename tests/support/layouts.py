"""One Postfix wired to spamd in every way at once, with the lines from docs/proxy.md."""

import re
from contextlib import contextmanager
from types import SimpleNamespace

import yaml

from tests.support.mail import REPOSITORY
from tests.support.postfix import private_postfix
from tests.support.processes import HOST, free_port

LAYOUTS = ("after_queue", "before_queue", "port_25", "xclient")  # in the page's order; the last is port_25 too

_BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```", (REPOSITORY / "docs/proxy.md").read_text(), re.M | re.S)
_MASTER_CF = [text for kind, text in _BLOCKS if not kind]
_SECTIONS = [yaml.safe_load(text)["proxy"] for kind, text in _BLOCKS if kind == "yaml"]
_SECTIONS.append(_SECTIONS[-1] | {"pass_client_by": "xclient"})


@contextmanager
def postfix_in_every_layout(**settings):
    """For each layout and for `milter`, `ports` says where clients connect and `sections` how to set up spamd."""
    ports = {name: free_port() for name in (*LAYOUTS, "milter")}
    sections = {"milter": {"listen": f"{HOST}:{free_port()}"}}
    services = f"{HOST}:{ports['milter']} inet n - n - - smtpd -o smtpd_milters=inet:{sections['milter']['listen']}\n"
    for name, lines, section in zip(LAYOUTS, _MASTER_CF, _SECTIONS, strict=True):
        listen, next_hop = ports[name] if section["layout"] == "port_25" else free_port(), free_port()
        lines = lines.replace(":10025", f":{listen}").replace(":10026", f":{next_hop}")
        services += lines.replace("smtp inet", f"{HOST}:{ports[name]} inet")
        sections[name] = section | {"listen": f"{HOST}:{listen}", "next_hop": f"{HOST}:{next_hop}"}
        sections[name] |= {"certificate_file": None, "key_file": None}
    with private_postfix(services, **settings) as postfix:
        yield SimpleNamespace(postfix=postfix, ports=ports, sections=sections)
