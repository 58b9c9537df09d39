"""The server: a page for readers, a JSON API and LibreTranslate's routes."""
