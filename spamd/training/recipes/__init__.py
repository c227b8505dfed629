"""The published models that `spamd train --recipe` rebuilds. docs/recipes.md compares them with the default."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from numpy.typing import NDArray

from spamd.mail.message import Message
from spamd.model.bundle import Bundle
from spamd.model.loading import Model


@runtime_checkable
class Published(Protocol):
    """What a published recipe's model offers beyond a `Model`."""

    classes: list[str]

    def class_probabilities(self, messages: Sequence[Message]) -> dict[str, NDArray[Any]]:
        """The model's own under "", and each voting member's under its name."""

    def score(self, probabilities: NDArray[Any]) -> float: ...


def open_published(bundle: Bundle) -> Model:
    """For `load_model`. The training libraries load only once such a model turns up."""
    from spamd.training.recipes.published import PublishedModel

    return PublishedModel(bundle)
