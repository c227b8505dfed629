"""Network front ends. Each translates a protocol and leaves judging to `spamd.service`."""
