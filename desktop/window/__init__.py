"""The window, its top bar, and the router, which alone knows every screen."""
