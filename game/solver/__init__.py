"""The search, and the coach that is built on it."""
