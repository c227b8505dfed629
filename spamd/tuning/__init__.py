"""Fine-tuning from the corrections: what is held out, whether the result is better, and which model is in use."""

FOLDER = "tuned"  # in the state folder
