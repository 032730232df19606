"""The model client, its reply cache and the embedded runtime."""
