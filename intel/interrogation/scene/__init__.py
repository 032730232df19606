"""Reading the scene without the model: its statements, its names and its first nodes."""
