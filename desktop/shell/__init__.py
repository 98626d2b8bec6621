"""What a page may ask of the window, and the services that all pages share."""
