"""The words and pictures of the Dou Dizhu course."""
