"""The topic of the playground's linked views."""
