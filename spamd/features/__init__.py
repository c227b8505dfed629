"""What the model sees of a message. The same code trains and serves."""
