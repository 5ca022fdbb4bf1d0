"""The topic of integer codes and kinds of column."""
