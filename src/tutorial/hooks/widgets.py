"""The figures to drag, and two languages side by side."""
