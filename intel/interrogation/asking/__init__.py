"""One question: what the model is shown, the budget it is put within, and its replies."""
