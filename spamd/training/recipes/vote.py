"""Classical classifiers, each tuned by grid search, whose probabilities are averaged. Stored in skops's format."""

from collections.abc import Callable, Sequence
from typing import Any
from zipfile import ZIP_DEFLATED

import numpy as np
import skops.io
from numpy.typing import NDArray
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, StratifiedGroupKFold
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import LinearSVC

from spamd.errors import DataError
from spamd.training.recipes.declarations import Vote

FILE = "vote.skops"
FOLDS = 3
# What the members hold beyond skops's own list of harmless types.
_TRUSTED = [
    "scipy.sparse._csr.csr_matrix",
    "sklearn.calibration._CalibratedClassifier",
    "sklearn.calibration._SigmoidCalibration",
    "sklearn.tree._tree.Tree",
]


def fit_vote(
    plan: Vote,
    inputs: Any,
    labels: NDArray[np.intp],
    searched: Sequence[int],
    copies: NDArray[np.intp],
    seed: int,
    say: Callable[[str], None],
) -> tuple[bytes, dict[str, Any]]:
    """The stored members, and the settings that the rows `searched` chose. Rows equal in `copies` share a fold."""
    members = {
        "naive Bayes": MultinomialNB(),
        "random forest": RandomForestClassifier(random_state=seed),
        "logistic regression": LogisticRegression(max_iter=1000),
        "k-nearest neighbours": KNeighborsClassifier(metric="cosine", weights="distance"),
        "SVM": CalibratedClassifierCV(LinearSVC(dual=True, tol=0.1, random_state=seed), cv=FOLDS, ensemble=False),
    }
    folds = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed)
    chosen = {}
    for name, member in members.items():
        search = GridSearchCV(member, plan.grids[name], cv=folds, refit=False)
        chosen[name] = search.fit(inputs[searched], labels[searched], groups=copies[searched]).best_params_
        say(f"  {name}: {chosen[name]}, {search.best_score_:.2%} in cross-validation")
        member.set_params(**chosen[name]).fit(inputs, labels)
    return skops.io.dumps(members, compression=ZIP_DEFLATED), chosen


class StoredVote:
    def __init__(self, stored: bytes) -> None:
        if unknown := set(skops.io.get_untrusted_types(data=stored)) - set(_TRUSTED):
            raise DataError(f"the model holds types that spamd does not load: {', '.join(sorted(unknown))}")
        self._members = skops.io.loads(stored, trusted=_TRUSTED)

    def probabilities(self, inputs: Any) -> dict[str, NDArray[Any]]:
        alone = {name: member.predict_proba(inputs) for name, member in self._members.items()}
        return {"": np.mean(list(alone.values()), axis=0), **alone}
