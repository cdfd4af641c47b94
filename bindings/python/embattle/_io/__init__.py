"""Files, pipes and JSON text. The core opens no file."""
