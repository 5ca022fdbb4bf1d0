"""The stage: a step names its parts, and one frame lays them out in three ways."""
