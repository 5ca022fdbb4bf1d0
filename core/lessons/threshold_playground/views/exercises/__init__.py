"""Exercises on the linked views."""
