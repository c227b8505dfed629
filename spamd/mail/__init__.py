"""Reading mail: bytes to what a reader would see, and header edits that keep every other byte."""
