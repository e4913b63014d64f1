from collections.abc import Callable
from typing import Any, TypeVar

_Handler = TypeVar("_Handler", bound=Callable[..., Any])

document: Any
window: Any

def when(event_type: str, selector: Any = None, **options: Any) -> Callable[[_Handler], _Handler]: ...
