"""The trained model: its bundle on disk, inference, fusion and explanation."""
