"""The long-running process around the front ends."""
