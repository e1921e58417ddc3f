"""What results that are tables have in common."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd


class Tabular(ABC):
    """A result that can be given as rows."""

    @abstractmethod
    def rows(self) -> list[dict[str, Any]]:
        """Its table."""

    def to_frame(self) -> "pd.DataFrame":
        """The `rows`, as a pandas DataFrame."""
        import pandas as pd

        return pd.DataFrame(self.rows())
