"""What each published recipe is. Nothing heavy is imported here."""

from typing import Any, Literal, NamedTuple

from spamd.training.recipes import steps
from spamd.training.recipes.steps import Step

TEST_SHARE = 0.2


class Sequences(NamedTuple):
    """A text as the numbers of its first words."""

    length: int
    max_words: int | None = None
    unknown_token: bool = False  # without it, unknown words are dropped


class Bags(NamedTuple):
    """A text as one vector for each weighting, side by side."""

    weightings: tuple[Literal["counts", "tfidf"], ...]
    max_terms: int
    longest_ngram: int = 1


class Network(NamedTuple):
    """Ends in a sigmoid for two classes, and in a softmax for more."""

    optimizer: str
    epochs: int
    batch_size: int = 32
    embedding: int = 0
    lstm: int = 0
    dense: tuple[int, ...] = ()  # ReLU
    dropout: float = 0.0
    stop_patience: int = 0  # epochs without better validation accuracy; 0 runs them all
    halving_patience: int = 0  # epochs without a lower validation loss before the learning rate is halved


class Vote(NamedTuple):
    grids: dict[str, dict[str, list[Any]]]  # each member's settings to search


class Recipe(NamedTuple):
    steps: tuple[Step, ...]
    features: Sequences | Bags
    learner: Network | Vote
    balance: bool = False
    reads_sender: bool = False


RECIPES = {
    "lstm-email": Recipe(
        (steps.drop_subject_word, steps.drop_punctuation, steps.drop_stop_words),
        Sequences(100),
        Network("adam", epochs=20, embedding=32, lstm=16, dense=(32,), stop_patience=3, halving_patience=2),
        balance=True,
    ),
    "lstm-sms": Recipe(
        (steps.split_at_punctuation,),
        Sequences(100, max_words=5_000, unknown_token=True),
        Network("rmsprop", epochs=10, embedding=32, lstm=32),
    ),
    "ensemble": Recipe(
        (steps.drop_tags, steps.split_at_punctuation, steps.drop_stop_words, steps.lemmatise),
        Bags(("counts", "tfidf"), max_terms=10_000),
        Vote(
            {
                "naive Bayes": {"alpha": [0.01, 0.1, 1.0]},
                "random forest": {"min_samples_leaf": [1, 2]},
                "logistic regression": {"C": [0.1, 1.0, 10.0]},
                "k-nearest neighbours": {"n_neighbors": [3, 7]},
                "SVM": {"estimator__C": [0.01, 0.1, 1.0]},
            }
        ),
    ),
    "tfidf-dnn": Recipe(
        (
            steps.split_at_punctuation,
            steps.drop_stop_words,
            steps.drop_short_words,
            steps.stem,
            steps.lemmatise_by_part_of_speech,
        ),
        Bags(("tfidf",), max_terms=10_000, longest_ngram=2),
        Network("adam", epochs=20, batch_size=64, dense=(1000, 500, 50), dropout=0.5),
        reads_sender=True,
    ),
}
