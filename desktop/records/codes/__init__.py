"""What result codes and challenge codes share: games as digits, in a word that survives a chat."""
