"""Each item of a reply becomes a link, or is refused with a reason."""
