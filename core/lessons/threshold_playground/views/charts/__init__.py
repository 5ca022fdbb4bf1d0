"""The linked views."""
