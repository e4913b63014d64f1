"""The page: PyScript handlers, the board, dialogs and the browser adapters."""
