"""A graph in the forms that other programs show: pictures, a page, a worksheet, a report."""
