"""Building and evaluating models. Only this package may import the `train` extra."""
