"""From the votes on a link to its modality, and listing alike nodes together."""
