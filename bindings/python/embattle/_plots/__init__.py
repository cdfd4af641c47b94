"""Drawing with Matplotlib, from plain data. Importing any of these needs the notebook extra."""
